// Deals played to the end with uniformly random legal moves. Link heartless::batch.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "heartless/conditions.hpp"

namespace heartless::api {

// Each gives a score for each seat, playout after playout. In the first two, playout n is of deal n
// of the seed.
std::vector<std::int32_t> playouts(const Conditions& conditions, std::size_t count,
                                   std::uint64_t seed, int threads = 1);
std::vector<std::int32_t> playouts(const Rules& rules, std::size_t count, std::uint64_t seed,
                                   int threads = 1);
std::vector<std::int32_t> playouts(const State& state, std::size_t count, std::uint64_t seed,
                                   int threads = 1);

}  // namespace heartless::api
