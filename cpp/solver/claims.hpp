// Claims: finishing a deal whose outcome is no longer in doubt.
#pragma once

#include <optional>

#include "solver/solver.hpp"

namespace heartless {

// Both are empty if a limit cut in. The passing and bidding are done.

// Whether every legal way to finish gives the same scores.
std::optional<bool> is_decided(const Rules& rules, const Position& position, const Limits& limits);

// A claim succeeds if `seat` can win every trick that is left, or if the deal is decided. The line
// then finishes the deal; otherwise it shows a defence. The deal is not over.
std::optional<Attempt> judge_claim(const Rules& rules, const Position& position, Seat seat,
                                   const Limits& limits);

}  // namespace heartless
