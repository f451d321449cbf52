// What `heartless solve` prints, besides a summary.
#pragma once

#include <map>
#include <optional>

#include "heartless/solver.hpp"

namespace heartless::api::analysis {

// The objects of --json. With `moves`, or `with_moves`, they have the result of each legal card.
Value value_answer(const Solution& found, const std::optional<std::map<Move, Solution>>& moves);
Value pass_answer(const Solution& found);
Value selfish_answer(const Solver& solver, const State& state, bool with_moves,
                     const Limits& limits);

// For a person.
struct Explanation {
    Value report;
    bool is_complete = false;  // No limit cut in.
};

Explanation explain_pass(Solver& solver, const State& state, const Limits& limits);
Explanation explain_selfish_play(const Solver& solver, const State& state, const Limits& limits);

}  // namespace heartless::api::analysis
