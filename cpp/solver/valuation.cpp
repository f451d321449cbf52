#include "solver/valuation.hpp"

#include <algorithm>

namespace heartless {
namespace {

// Working down from above is quickest, but proves no lower bound until its last step. So the end
// of a time limit is kept for working up from below.
Limits most_of(Limits limits) {
    if (limits.seconds) *limits.seconds *= 0.85;
    return limits;
}

}  // namespace

Valuation::Valuation(Prover& prover, const Problem& first, const Limits& limits)
    : prover_(&prover),
      rules_(first.rules),
      side_(first.side),
      most_of_the_time_(most_of(limits)),
      watch_(limits) {
    prover.focus(*rules_, first.position, side_, score_task(*rules_, first.position, side_));
}

Solution Valuation::value(const Position& position, Range known) {
    const std::uint64_t nodes_before = prover_->nodes();
    const Task task = score_task(*rules_, position, side_);
    const Range plain = prover_->plain_bounds(position, task);
    Range range{std::max(plain.low, known.low), std::min(plain.high, known.high)};
    // Most cards are as good as the best, which one probe shows.
    if (range.low < range.high && (range.low == known.low || range.high == known.high)) {
        tighten(position, task, range.low == known.low ? range.low : range.high - 1, early_watch_,
                range);
    }
    if (position.trick_size == 0 && prover_->has_relaxed_game()) {
        range.high = relaxed_value(position, task, range);
        close_from_above(position, task, range);
    }
    close_from_below(position, task, range);
    return {range.low, range.high, {}, prover_->nodes() - nodes_before};
}

// An upper bound that is usually the value itself. The worst score is tested first: a slam makes it
// common, and it is quick to settle either way. Then lower budgets are favoured, since what they
// prove holds for the higher ones too.
int Valuation::relaxed_value(const Position& position, const Task& task, Range range) {
    for (int budget = range.high - 1; range.low < range.high;) {
        const auto bound = prover_->relaxed_bound(position, task, budget, early_watch_);
        if (!bound) break;
        (*bound <= budget ? range.high : range.low) = *bound;
        budget = range.low + (range.high - 1 - range.low) / 3;
    }
    return range.high;
}

// The steps grow, in case the relaxed game was far out.
void Valuation::close_from_above(const Position& position, const Task& task, Range& range) {
    for (int misses = 0; range.low < range.high; ++misses) {
        const int step =
            std::min(std::max(misses - 1, 0) * task.objective.unit, (range.high - range.low) / 2);
        if (!tighten(position, task, std::max(range.low, range.high - 1 - step), early_watch_,
                     range))
            return;
    }
}

// Low budgets are the cheaper ones to settle.
void Valuation::close_from_below(const Position& position, const Task& task, Range& range) {
    while (range.low < range.high) {
        if (!tighten(position, task, range.low + (range.high - range.low) / 4, watch_, range))
            return;
    }
}

bool Valuation::tighten(const Position& position, const Task& task, int budget, Watch& watch,
                        Range& range) {
    const auto bound = prover_->bound(position, task, budget, watch);
    if (bound) (*bound <= budget ? range.high : range.low) = *bound;
    return bound.has_value();
}

void Valuation::extend_line(Solution& solution, Position position, std::size_t most_cards) {
    if (solution.low != solution.high) return;
    const std::uint64_t nodes_before = prover_->nodes();
    while (!is_over(position) && solution.line.size() < most_cards) {
        // We must keep within the value, and they must get past the budget just under it.
        const int budget = solution.low - (has_seat(side_, position.turn) ? 0 : 1);
        const Task task = score_task(*rules_, position, side_);
        const auto card = prover_->card_that_works(position, task, budget, watch_);
        if (!card) break;
        solution.line.push_back(*card);
        play(*rules_, position, *card);
    }
    solution.nodes += prover_->nodes() - nodes_before;
}

}  // namespace heartless
