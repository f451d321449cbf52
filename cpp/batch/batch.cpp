#include "batch/batch.hpp"

#include <algorithm>
#include <cstring>
#include <numeric>
#include <string>

#include "batch/observation.hpp"
#include "batch/streams.hpp"
#include "game/fields.hpp"
#include "game/refusal.hpp"
#include "game/words.hpp"
#include "heartless/errors.hpp"

namespace heartless {
namespace {

constexpr Move waits = 255;  // In place of the move of a row that makes none.

std::vector<std::size_t> flagged_rows(std::span<const bool> flags) {
    std::vector<std::size_t> rows;
    if (flags.empty() || std::memchr(flags.data(), 1, flags.size()) == nullptr) return rows;
    for (std::size_t row = 0; row < flags.size(); ++row) {
        if (flags[row]) rows.push_back(row);
    }
    return rows;
}

[[noreturn]] void refuse_hands(const Rules& rules, std::size_t row, const Deal& deal,
                               std::span<const Moves> hands) {
    at("row " + std::to_string(row), [&] {
        for (Seat seat = 0; seat < rules.players; ++seat) {
            const std::string name = seat_name(seat, rules.players);
            if (hands[seat] >= bit(no_bid)) refuse_deal(name, "'s hand has a bit that is no card");
            if (count(hands[seat]) != rules.hand_size)
                refuse_deal(name, " has ", card_count(count(hands[seat])), ", and needs ",
                            rules.hand_size);
        }
        check_deal(rules, {}, deal);
    });
    refuse_deal("row ", std::to_string(row), " is no deal");
}

}  // namespace

Batch::Batch(const Rules& rules, const Dealing& dealing, std::size_t size, Counters counters)
    : rules_(rules),
      card_of_move_(cards_of_moves(rules)),
      seed_(dealing.seed),
      dealer_(dealing.dealer),
      auto_reset_(dealing.auto_reset),
      rotate_dealer_(dealing.rotate_dealer),
      match_(dealing.match),
      conditions_(dealing.conditions),
      kernels_(dealing.kernels),
      counters_(counters) {
    if (dealing.passing.empty())
        throw InvalidRules("passing needs at least one pass; 'none' is one");
    check_seat(dealer_, rules.players, "dealer");
    if (conditions_) conditions_->check_can_be_met();
    const Seats dealers = rotate_dealer_ || match_ ? all_seats(rules.players) : seat_bit(dealer_);
    for (const Seat dealer : Each(dealers)) {
        for (const Pass pass : dealing.passing) {
            const Procedure procedure{
                dealer, plan_passes(rules, pass, dealer), dealing.bidding, {}, {}};
            check_procedure(rules, procedure);
            procedures_[dealer].push_back(std::make_shared<const Procedure>(procedure));
        }
    }
    resize(size);
    std::vector<std::size_t> all(size);
    std::iota(all.begin(), all.end(), 0);
    reset(all);
}

void Batch::reserve(std::size_t size) {
    rows_.reserve(size);
    stories_.reserve(size);
    legal_.reserve(size);
    if (match_) sheets_.reserve(size);
}

// All the memory is asked for before any is filled, so that a refusal comes at once.
void Batch::resize(std::size_t size) {
    if (size > legal_.capacity()) reserve(std::max(size, 2 * legal_.capacity()));
    rows_.resize(size);
    stories_.resize(size);
    legal_.resize(size);
    if (match_) sheets_.resize(size);
    if (!streams_.empty()) streams_.resize(size);
}

void Batch::append(const State& state) {
    resize(size() + 1);
    if (size() > 1) stories_.back().procedure = stories_[size() - 2].procedure;
    put(size() - 1, state);
}

void Batch::begin_with(std::span<const Moves> hands) {
    resize(hands.size() / rules_.players);
    for (std::size_t row = 0; row < size(); ++row, hands = hands.subspan(rules_.players)) {
        Deal own{{}, rules_.pack};
        bool is_whole = true;
        for (Seat seat = 0; seat < rules_.players; ++seat) {
            own.hands[seat] = rules_.to_cards(hands[seat]);
            own.widow &= ~own.hands[seat];
            is_whole &= count(hands[seat]) == rules_.hand_size && hands[seat] < bit(no_bid);
        }
        if (!is_whole || count(own.widow) != rules_.widow_size)
            refuse_hands(rules_, row, own, hands);
        begin_row(row, own, row);
    }
}

void Batch::put(std::size_t row, const State& state) {
    from_state(state, stories_[row], rows_[row]);
    legal_[row] = legal_moves(rules_, rows_[row]);
}

Scores Batch::totals(std::size_t row) const {
    if (!match_) return {};
    if (rows_[row].phase != Phase::over) return sheets_[row].totals;
    return after_deal(rules_, sheets_[row], rows_[row].position).totals;
}

void Batch::legal_mask(std::uint8_t* out) const { kernels_->columns->spread_moves(legal_, out); }

void Batch::random_actions(Action* out) {
    Random random(seed_, counters_.draws++, action_stream);
    for (Action& action : std::span(out, size())) action = random.next();
    kernels_->columns->draw_moves(legal_, out);
}

void Batch::observe(Seat seat, std::uint8_t* out) const {
    const std::size_t width = observation_size(rules_.players, match_);
    for (std::size_t number = 0; number < size(); ++number, out += width) {
        const Row& row = rows_[number];
        if (seat == no_seat && row.phase == Phase::over) {
            std::fill_n(out, width, 0);
        } else {
            const Seat observer = seat == no_seat ? row.position.turn : seat;
            heartless::observe(rules_, sight_of(rules_, stories_[number], row, observer),
                               match_ ? &sheets_[number].totals : nullptr, out);
        }
    }
}

// A copy, so that nothing can change an action between its check and its use.
std::vector<Move> Batch::checked_moves(const Action* actions, const std::uint8_t* where) const {
    std::vector<Move> moves(size());
    Move* move = moves.data();
    for (const Moves legal : legal_) {
        const auto number = static_cast<std::uint64_t>(*actions++);
        const bool moves_now = where == nullptr || where[move - moves.data()] != 0;
        const bool allowed = number < move_count && contains(legal, static_cast<Move>(number));
        if (!allowed && legal != 0 && moves_now) {
            refuse(move - moves.data(), static_cast<Action>(number));
        }
        // A finished row may have any action, which must not be mistaken for `waits`.
        *move++ = moves_now ? static_cast<Move>(number % 64) : waits;
    }
    return moves;
}

void Batch::refuse(std::size_t row, Action action) const {
    const IllegalMove error = action >= 0 && action < move_count
                                  ? why_illegal(state(row), static_cast<Move>(action))
                                  : IllegalMove(words("an action is from 0 to ", move_count - 1,
                                                      ", not ", std::to_string(action)),
                                                "not-a-card");
    throw IllegalMove(words("row ", std::to_string(row), ": ", error.what()), error.code);
}

// Returns the rows that are now bidding, or have just finished.
std::vector<std::size_t> Batch::make_moves(std::span<const Move> moves, bool* done) {
    // The loop's stores of single bytes could alias any member, which would then be read again.
    const Rules& rules = rules_;
    Row* const rows = rows_.data();
    Story* const stories = stories_.data();
    Cards* const legal = legal_.data();

    std::vector<std::size_t> notable;
    for (std::size_t number = 0; number < moves.size(); ++number) {
        Row& row = rows[number];
        const Move move = moves[number];
        const Phase phase = move == waits ? Phase::over : row.phase;
        if (phase != Phase::over) stories[number].moves[row.moves_made] = move;
        if (phase == Phase::play) [[likely]] {
            play_card(rules, row, card_of_move_[move]);
        } else if (phase != Phase::over) {
            pass_or_bid(rules, stories[number], row);
        }
        legal[number] = cards_to_choose_from(rules, row.phase, row.position);
        done[number] = row.phase == Phase::over;
        if (row.phase == Phase::bidding || (row.phase == Phase::over && phase != Phase::over)) {
            notable.push_back(std::size_t{number});
        }
    }
    return notable;
}

void Batch::step(const Action* actions, const std::uint8_t* where, float* rewards, bool* done) {
    const std::vector<Move> moves = checked_moves(actions, where);
    const std::vector<std::size_t> notable = make_moves(moves, done);
    kernels_->columns->to_moves(rules_, legal_);
    // `done` is read before `rewards` is written, because a caller's two arrays may overlap.
    auto finished = flagged_rows({done, auto_reset_ ? size() : 0});

    const auto players = static_cast<std::size_t>(rules_.players);
    std::fill_n(rewards, size() * players, 0.0F);
    std::vector<std::size_t> going_on;
    for (const std::size_t row : notable) {
        if (rows_[row].phase == Phase::bidding) {
            legal_[row] = both_bids;
        } else if (!score_deal(row, rewards + row * players)) {
            done[row] = false;
            going_on.push_back(row);
        }
    }
    deal(going_on);
    std::erase_if(finished, [&](std::size_t row) {
        return moves[row] == waits || rows_[row].phase != Phase::over;
    });
    reset(finished);
}

// Returns whether the row is over, which a match need not be.
bool Batch::score_deal(std::size_t row, float* rewards) {
    const Position& end = rows_[row].position;
    if (!match_) {
        const Scores scores = final_scores(rules_, end);
        for (Seat seat = 0; seat < rules_.players; ++seat) {
            rewards[seat] = static_cast<float>(-scores[seat]);
        }
        return true;
    }
    const ScoreSheet sheet = after_deal(rules_, sheets_[row], end);
    if (!is_over(rules_, sheet)) {
        sheets_[row] = sheet;
        return false;
    }
    for (const Seat winner : Each(winners_of(rules_, sheet))) rewards[winner] = 1;
    return true;
}

void Batch::reset(std::span<const std::size_t> rows) {
    if (match_) {
        for (const std::size_t row : rows) sheets_[row] = {};
    }
    deal(rows);
}

void Batch::seed_row(std::size_t row, std::uint64_t seed) {
    streams_.resize(size());
    streams_[row] = {seed, 0};
}

void Batch::deal(std::span<const std::size_t> rows) {
    if (!streams_.empty()) {
        for (const std::size_t row : rows) {
            auto& [seed, deals] = streams_[row];
            begin_row(
                row,
                conditions_ ? conditions_->deal(seed, deals) : random_deal(rules_, seed, deals),
                deals);
            ++deals;
        }
        return;
    }
    if (conditions_) {
        for (const std::size_t row : rows) {
            begin_row(row, conditions_->deal(seed_, counters_.deals), counters_.deals);
            ++counters_.deals;
        }
        return;
    }
    constexpr std::size_t most_at_once = 64;
    while (!rows.empty()) {
        std::array<Deal, most_at_once> buffer;
        const auto deals = std::span(buffer).first(std::min(rows.size(), most_at_once));
        kernels_->deal(rules_, {seed_, counters_.deals, deals.size()}, deals.data());
        for (const Deal& each : deals) {
            begin_row(rows.front(), each, counters_.deals++);
            rows = rows.subspan(1);
        }
    }
}

// `number` is the deal's, in its seed.
void Batch::begin_row(std::size_t row, const Deal& deal, std::uint64_t number) {
    Story& story = stories_[row];
    const auto seats_on = [&](std::uint64_t steps) {
        return seat_after(dealer_, rules_.players, static_cast<int>(steps % rules_.players));
    };
    Seat dealer = dealer_;
    std::uint64_t pass = counters_.first_pass + number;
    if (match_) {
        pass = sheets_[row].deals;
        dealer = seats_on(pass);
    } else if (rotate_dealer_) {
        // Rows that share a seed skip the numbers that other rows take, so they look at their last
        // dealer. A new row has none, and a row with a seed of its own skips nothing.
        const bool goes_by_number = story.procedure == nullptr || !streams_.empty();
        dealer =
            goes_by_number ? seats_on(number) : seat_after(story.procedure->dealer, rules_.players);
    }
    story.procedure = procedures_[dealer][pass % procedures_[dealer].size()];
    story.deal = deal;
    begin(rules_, story, rows_[row]);
    legal_[row] = legal_moves(rules_, rows_[row]);
}

void Batch::copy_row(std::size_t row, const Batch& source, std::size_t source_row) {
    rows_[row] = source.rows_[source_row];
    stories_[row] = source.stories_[source_row];
    legal_[row] = source.legal_[source_row];
    if (source.match_) sheets_[row] = source.sheets_[source_row];
}

Batch Batch::gather(std::span<const std::size_t> rows) {
    Batch gathered;
    gathered.rules_ = rules_;
    gathered.card_of_move_ = card_of_move_;
    gathered.dealer_ = dealer_;
    gathered.procedures_ = procedures_;
    gathered.auto_reset_ = auto_reset_;
    gathered.rotate_dealer_ = rotate_dealer_;
    gathered.match_ = match_;
    gathered.counters_.first_pass = counters_.first_pass + counters_.deals;
    gathered.conditions_ = conditions_;
    gathered.kernels_ = kernels_;
    gathered.resize(rows.size());
    for (std::size_t row = 0; row < rows.size(); ++row) gathered.copy_row(row, *this, rows[row]);

    Random random(seed_, counters_.gathers++, gather_stream);
    const std::uint64_t low = random.next();
    gathered.seed_ = low | (std::uint64_t{random.next()} << 32);
    return gathered;
}

void Batch::assign(std::span<const std::size_t> rows, const Batch& source) {
    if (source.match_ && !match_) throw InvalidDeal("a match cannot be put in a batch of deals");
    if (match_ && !source.match_ && std::ranges::count(source.legal_, 0) > 0) {
        throw InvalidDeal("a deal that is over cannot be put in a match", "deal-over");
    }
    for (std::size_t place = 0; place < rows.size(); ++place) {
        copy_row(rows[place], source, source.size() == 1 ? 0 : place);
    }
}

}  // namespace heartless
