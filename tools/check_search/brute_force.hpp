// Plain alpha-beta on the engine's own moves and scores. It shares no code with the solver.
#pragma once

#include <algorithm>
#include <limits>

#include "game/position.hpp"

namespace heartless::tools {

// The least `result(final position)` that `side` can guarantee.
template <typename Result>
int brute_force(const Rules& rules, const Position& position, Seats side, const Result& result,
                int alpha = std::numeric_limits<int>::min(),
                int beta = std::numeric_limits<int>::max()) {
    if (is_over(position)) return result(position);
    const bool ours = has_seat(side, position.turn);
    for (const Card card : Each(legal_cards(rules, position))) {
        const int value =
            brute_force(rules, after(rules, position, card), side, result, alpha, beta);
        if (ours) {
            beta = std::min(beta, value);
        } else {
            alpha = std::max(alpha, value);
        }
        if (alpha >= beta) break;
    }
    return ours ? beta : alpha;
}

}  // namespace heartless::tools
