#include "batch/batch.hpp"

#include <algorithm>
#include <numeric>
#include <string>

#include "batch/bits.hpp"
#include "batch/observation.hpp"
#include "batch/portable.hpp"
#include "batch/streams.hpp"
#include "game/errors.hpp"
#include "game/refusal.hpp"
#include "game/words.hpp"

namespace heartless {

Batch::Batch(const Rules& rules, const Dealing& dealing)
    : rules_(rules), seed_(dealing.seed), auto_reset_(dealing.auto_reset) {
    if (dealing.passing.empty())
        throw InvalidRules("passing needs at least one pass; 'none' is one");
    for (const Pass pass : dealing.passing) {
        const Setup setup{rules,
                          random_deal(rules, 0, 0),
                          dealing.dealer,
                          gifts_of(rules, pass, dealing.dealer),
                          dealing.bidding,
                          {},
                          {}};
        heartless::check(setup);
        plans_.push_back(std::make_shared<const Plan>(setup));
    }
}

Batch::Batch(const Rules& rules, const Dealing& dealing, std::size_t size) : Batch(rules, dealing) {
    resize(size);
    std::vector<std::size_t> all(size);
    std::iota(all.begin(), all.end(), 0);
    reset(all);
}

Batch::Batch(const Rules& rules, const Dealing& dealing, std::span<const State> states,
             Counters counters)
    : Batch(rules, dealing) {
    counters_ = counters;
    resize(states.size());
    for (std::size_t row = 0; row < size(); ++row) {
        from_state(states[row], stories_[row], rows_[row]);
        legal_[row] = legal_moves(rules_, rows_[row]);
    }
}

void Batch::resize(std::size_t size) {
    rows_.resize(size);
    stories_.resize(size);
    legal_.resize(size);
}

void Batch::legal_mask(std::uint8_t* out) const {
    for (const Moves moves : legal_) {
        spread_bits<move_count>(moves, out);
        out += move_count;
    }
}

void Batch::random_actions(Action* out) {
    Random random(seed_, counters_.draws++, action_stream);
    for (const Moves moves : legal_) {
        const std::uint32_t draw = random.next();
        *out++ = moves == 0 ? no_action : drawn_bit(moves, draw);
    }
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

void Batch::check(const Action* actions) const {
    for (std::size_t row = 0; row < size(); ++row) {
        const auto move = static_cast<std::uint64_t>(actions[row]);
        const bool legal = move < move_count && contains(legal_[row], static_cast<Move>(move));
        if (!legal && legal_[row] != 0) refuse(row, actions[row]);
    }
}

void Batch::refuse(std::size_t row, Action action) const {
    const std::string reason =
        action >= 0 && action < move_count
            ? why_illegal(state(row), static_cast<Move>(action))
            : words("an action is from 0 to ", move_count - 1, ", not ", std::to_string(action));
    throw IllegalMove(words("row ", std::to_string(row), ": ", reason));
}

void Batch::step(const Action* actions, float* rewards, bool* done) {
    check(actions);
    const auto players = static_cast<std::size_t>(rules_.players);
    std::fill_n(rewards, size() * players, 0.0F);
    std::vector<std::size_t> finished;
    for (std::size_t number = 0; number < size(); ++number) {
        Row& row = rows_[number];
        done[number] = true;
        if (row.phase == Phase::over) continue;
        const auto move = static_cast<Move>(actions[number]);
        stories_[number].moves[row.moves_made] = move;
        if (row.phase == Phase::play) {
            play_card(rules_, row, rules_.to_card(move));
        } else {
            pass_or_bid(rules_, stories_[number], row, move);
        }
        legal_[number] = legal_moves(rules_, row);
        done[number] = row.phase == Phase::over;
        if (row.phase != Phase::over) continue;
        const Scores scores = final_scores(rules_, row.position);
        for (std::size_t seat = 0; seat < players; ++seat) {
            rewards[number * players + seat] = static_cast<float>(-scores[seat]);
        }
    }
    if (!auto_reset_) return;
    for (std::size_t number = 0; number < size(); ++number) {
        if (done[number]) finished.push_back(number);
    }
    reset(finished);
}

void Batch::reset(std::span<const std::size_t> rows) {
    constexpr std::size_t most_at_once = 64;
    while (!rows.empty()) {
        std::array<Deal, most_at_once> buffer;
        const auto deals = std::span(buffer).first(std::min(rows.size(), most_at_once));
        deal_portably(rules_, seed_, counters_.deals, deals);
        for (const Deal& deal : deals) {
            const std::size_t row = rows.front();
            rows = rows.subspan(1);
            Story& story = stories_[row];
            story.plan = plans_[counters_.deals++ % plans_.size()];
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
    gathered.plans_ = plans_;
    gathered.auto_reset_ = auto_reset_;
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
