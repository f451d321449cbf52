// The policy at every seat of a real deal. Each seat still sees only its own hand.
#pragma once

#include <cstdint>
#include <functional>

#include "bot/policy.hpp"
#include "game/state.hpp"
#include "solver/solver.hpp"

namespace heartless::bot {

// Each seat's mean score in `samples` rollouts, or in those before an interruption. The luck
// depends on the seed alone, so two states can be compared. Whoever has yet to bid declines.
PerSeat<double> mean_scores(const State& state, int samples, std::uint64_t seed,
                            const std::function<bool()>& interrupted);

// The lowest of the legal moves that are the same as `move`, which is one of them.
Move lowest_equal(const State& state, Move move);

// The policy's order of the cards, along any line from `state`, which is in play.
Preference preference_of_policy(const State& state);

}  // namespace heartless::bot
