#include "batch/portable.hpp"

namespace heartless {

void deal_portably(const Rules& rules, std::uint64_t seed, std::uint64_t first,
                   std::span<Deal> deals) {
    for (Deal& deal : deals) deal = random_deal(rules, seed, first++);
}

}  // namespace heartless
