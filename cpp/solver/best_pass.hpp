// The best pass with open hands, for the last seat to make one.
#pragma once

#include <vector>

#include "game/state.hpp"
#include "solver/solver.hpp"

namespace heartless {

struct BestPass {
    Solution solution;  // For the seat and any partner. Its line is the play after the pass.
    // What the seat still owes, for each receiver in turn. If a limit cut in, the pass with the
    // lowest proven ceiling.
    std::vector<Move> cards;
};

// Only `seat` has cards left to pass, and no bidding follows.
BestPass best_pass(Solver& solver, const State& state, Seat seat, const Limits& limits);

}  // namespace heartless
