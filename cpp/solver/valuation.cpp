#include "solver/valuation.hpp"

#include <algorithm>

namespace heartless {

Valuation::Valuation(Prover& prover, const Rules& rules, const Position& first, Seats side,
                     Watch& watch)
    : prover_(&prover), rules_(&rules), side_(side), watch_(&watch) {
    prover.focus(rules, first, side, score_task(rules, first, side));
}

Solution Valuation::value(const Position& position, Range known) {
    const std::uint64_t nodes_before = prover_->nodes();
    const Task task = score_task(*rules_, position, side_);
    const Range plain = prover_->plain_bounds(position, task);
    Solution solution{std::max(plain.low, known.low), std::min(plain.high, known.high), {}, 0};
    const bool guessed = position.trick_size == 0 && prover_->has_relaxed_game();
    for (int budget = solution.low; guessed && budget < solution.high;) {
        const auto bound = prover_->relaxed_bound(position, task, budget, *watch_);
        if (!bound) break;
        if (*bound <= budget) solution.high = *bound;
        budget = *bound;
    }
    while (solution.low < solution.high) {
        const int budget = guessed ? solution.high - 1 : solution.low;
        const auto bound = prover_->bound(position, task, budget, *watch_);
        if (!bound) break;
        (*bound <= budget ? solution.high : solution.low) = *bound;
    }
    solution.nodes = prover_->nodes() - nodes_before;
    return solution;
}

void Valuation::extend_line(Solution& solution, Position position, std::size_t most_cards) {
    if (solution.low != solution.high) return;
    const std::uint64_t nodes_before = prover_->nodes();
    while (!is_over(position) && solution.line.size() < most_cards) {
        // We must keep within the value, and they must get past the budget just under it.
        const int budget = solution.low - (has_seat(side_, position.turn) ? 0 : 1);
        const auto card = prover_->card_that_works(position, score_task(*rules_, position, side_),
                                                   budget, *watch_);
        if (!card) break;
        solution.line.push_back(*card);
        play(*rules_, position, *card);
    }
    solution.nodes += prover_->nodes() - nodes_before;
}

}  // namespace heartless
