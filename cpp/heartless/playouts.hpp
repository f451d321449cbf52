// Deals played to the end with uniformly random legal moves. Link heartless::batch.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "heartless/state.hpp"

namespace heartless::api {

// Both give a score for each seat, playout after playout. In the first, playout n is of the deal
// `State::random(rules, seed, n)`.
std::vector<std::int32_t> playouts(const Rules& rules, std::size_t count, std::uint64_t seed,
                                   int threads = 1);
std::vector<std::int32_t> playouts(const State& state, std::size_t count, std::uint64_t seed,
                                   int threads = 1);

}  // namespace heartless::api
