// Deals in which some cards always go to the same places.
#pragma once

#include <string_view>
#include <vector>

#include "game/moves.hpp"
#include "heartless/state.hpp"

namespace heartless {

// The cards that are fixed for each seat, and last for the widow.
using FixedCards = std::vector<Moves>;

// `fixed`, with `cards` too in `place`. Throws InvalidDeal if no deal could have them there.
FixedCards with_fixed(const api::Rules& rules, FixedCards fixed, int place, Moves cards);

inline constexpr std::size_t shuffle_key_bytes = 8;

// The other cards, from the lowest up, each take a key from the random bytes `keys`. They fill the
// hands in order, those with the greatest keys first.
api::State deal_around(const api::Rules& rules, const FixedCards& fixed, std::string_view keys,
                       Pass passing);

}  // namespace heartless
