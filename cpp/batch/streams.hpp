// The independent uses of one seed. Seeded results depend on these numbers.
#pragma once

#include <cstdint>

namespace heartless {

inline constexpr std::uint32_t deal_stream = 0;     // By deal, as in `random_deal`.
inline constexpr std::uint32_t playout_stream = 1;  // By playout, for its cards.
inline constexpr std::uint32_t action_stream = 2;   // By call for a batch's random actions.
inline constexpr std::uint32_t gather_stream = 3;   // By batch gathered from another.
inline constexpr std::uint32_t prelude_stream = 4;  // By playout, for its passes and bids.
inline constexpr std::uint32_t hidden_stream = 5;   // By hand, for cards that it cannot see.
inline constexpr std::uint32_t luck_stream = 6;     // By deal of a simulation, for its bots.

}  // namespace heartless
