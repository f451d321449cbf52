// The kernels in plain scalar code, for any processor and compiler.
#pragma once

#include <cstdint>
#include <span>

#include "game/deal.hpp"

namespace heartless {

// Deals number `first` and on, as `random_deal` makes them.
void deal_portably(const Rules& rules, std::uint64_t seed, std::uint64_t first,
                   std::span<Deal> deals);

}  // namespace heartless
