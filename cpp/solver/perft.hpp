// Counts of legal play, to check one engine's rules against another's.
#pragma once

#include <cstdint>
#include <optional>

#include "game/state.hpp"
#include "solver/limits.hpp"

namespace heartless {

// The number of legal sequences of `depth` moves; nothing if a limit cut in.
std::optional<std::uint64_t> perft(const State& state, int depth, const Limits& limits);

}  // namespace heartless
