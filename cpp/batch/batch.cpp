#include "batch/batch.hpp"

#include <algorithm>
#include <cstring>
#include <numeric>
#include <string>

#include "batch/observation.hpp"
#include "batch/streams.hpp"
#include "game/errors.hpp"
#include "game/refusal.hpp"
#include "game/words.hpp"

namespace heartless {
namespace {

std::vector<std::size_t> flagged_rows(std::span<const bool> flags) {
    std::vector<std::size_t> rows;
    if (flags.empty() || std::memchr(flags.data(), 1, flags.size()) == nullptr) return rows;
    for (std::size_t row = 0; row < flags.size(); ++row) {
        if (flags[row]) rows.push_back(row);
    }
    return rows;
}

}  // namespace

Batch::Batch(const Rules& rules, const Dealing& dealing, std::size_t size, Counters counters)
    : rules_(rules),
      seed_(dealing.seed),
      auto_reset_(dealing.auto_reset),
      kernels_(dealing.kernels),
      counters_(counters) {
    if (dealing.passing.empty())
        throw InvalidRules("passing needs at least one pass; 'none' is one");
    for (const Move move : Each(rules.to_moves(rules.pack)))
        card_of_move_[move] = rules.to_card(move);
    for (const Pass pass : dealing.passing) {
        const Procedure procedure{
            dealing.dealer, gifts_of(rules, pass, dealing.dealer), dealing.bidding, {}, {}};
        check({procedure, rules, random_deal(rules, 0, 0)});
        procedures_.push_back(std::make_shared<const Procedure>(procedure));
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
}

// All the memory is asked for before any is filled, so that a refusal comes at once.
void Batch::resize(std::size_t size) {
    if (size > legal_.capacity()) reserve(std::max(size, 2 * legal_.capacity()));
    rows_.resize(size);
    stories_.resize(size);
    legal_.resize(size);
}

void Batch::append(const State& state) {
    resize(size() + 1);
    if (size() > 1) stories_.back().procedure = stories_[size() - 2].procedure;
    from_state(state, stories_.back(), rows_.back());
    legal_.back() = legal_moves(rules_, rows_.back());
}

void Batch::legal_mask(std::uint8_t* out) const { kernels_->columns->spread_moves(legal_, out); }

void Batch::random_actions(Action* out) {
    Random random(seed_, counters_.draws++, action_stream);
    for (Action& action : std::span(out, size())) action = random.next();
    kernels_->columns->draw_moves(legal_, out);
}

void Batch::observe(Seat seat, std::uint8_t* out) const {
    const std::size_t width = observation_size(rules_.players);
    for (std::size_t number = 0; number < size(); ++number, out += width) {
        const Row& row = rows_[number];
        if (seat == no_seat && row.phase == Phase::over) {
            std::fill_n(out, width, 0);
        } else {
            const Seat observer = seat == no_seat ? row.position.turn : seat;
            heartless::observe(rules_, stories_[number], row, observer, out);
        }
    }
}

// A copy, so that nothing can change an action between its check and its use.
std::vector<Move> Batch::checked_moves(const Action* actions) const {
    std::vector<Move> moves(size());
    Move* move = moves.data();
    for (const Moves legal : legal_) {
        const auto number = static_cast<std::uint64_t>(*actions++);
        const bool allowed = number < move_count && contains(legal, static_cast<Move>(number));
        if (!allowed && legal != 0) refuse(move - moves.data(), static_cast<Action>(number));
        *move++ = static_cast<Move>(number);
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
        const Phase phase = row.phase;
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

void Batch::step(const Action* actions, float* rewards, bool* done) {
    const std::vector<std::size_t> notable = make_moves(checked_moves(actions), done);
    kernels_->columns->to_moves(rules_, legal_);
    // `done` is read before `rewards` is written, because a caller's two arrays may overlap.
    const auto finished = flagged_rows({done, auto_reset_ ? size() : 0});

    const auto players = static_cast<std::size_t>(rules_.players);
    std::fill_n(rewards, size() * players, 0.0F);
    for (const std::size_t row : notable) {
        if (rows_[row].phase == Phase::bidding) {
            legal_[row] = both_bids;
            continue;
        }
        const Scores scores = final_scores(rules_, rows_[row].position);
        for (std::size_t seat = 0; seat < players; ++seat) {
            rewards[row * players + seat] = static_cast<float>(-scores[seat]);
        }
    }
    reset(finished);
}

void Batch::reset(std::span<const std::size_t> rows) {
    constexpr std::size_t most_at_once = 64;
    while (!rows.empty()) {
        std::array<Deal, most_at_once> buffer;
        const auto deals = std::span(buffer).first(std::min(rows.size(), most_at_once));
        kernels_->deal(rules_, {seed_, counters_.deals, deals.size()}, deals.data());
        for (const Deal& deal : deals) {
            const std::size_t row = rows.front();
            rows = rows.subspan(1);
            Story& story = stories_[row];
            story.procedure = procedures_[counters_.deals++ % procedures_.size()];
            story.deal = deal;
            begin(rules_, story, rows_[row]);
            legal_[row] = legal_moves(rules_, rows_[row]);
        }
    }
}

void Batch::copy_row(std::size_t row, const Batch& source, std::size_t source_row) {
    rows_[row] = source.rows_[source_row];
    stories_[row] = source.stories_[source_row];
    legal_[row] = source.legal_[source_row];
}

Batch Batch::gather(std::span<const std::size_t> rows) {
    Batch gathered;
    gathered.rules_ = rules_;
    gathered.card_of_move_ = card_of_move_;
    gathered.procedures_ = procedures_;
    gathered.auto_reset_ = auto_reset_;
    gathered.kernels_ = kernels_;
    gathered.resize(rows.size());
    for (std::size_t row = 0; row < rows.size(); ++row) gathered.copy_row(row, *this, rows[row]);

    Random random(seed_, counters_.gathers++, gather_stream);
    const std::uint64_t low = random.next();
    gathered.seed_ = low | (std::uint64_t{random.next()} << 32);
    return gathered;
}

void Batch::assign(std::span<const std::size_t> rows, const Batch& source) {
    for (std::size_t place = 0; place < rows.size(); ++place) {
        copy_row(rows[place], source, source.size() == 1 ? 0 : place);
    }
}

}  // namespace heartless
