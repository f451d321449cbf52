// The keys of the transposition table.
#pragma once

#include "solver/search/context.hpp"
#include "solver/search/transposition_table.hpp"

namespace heartless {

// The suits tell the number of tricks left, and so whether this one is the first.
//
//     bit   31      24 23      16 15       8 7        0
//           s trickless . grand    r sweepers b leaders       b: broken  r: relaxed  s: by shape
HEARTLESS_INLINE std::uint32_t state_of(const TrickNode& node) {
    const NodeFlags flags = node.flags;
    return node.leaders | (flags.broken ? 1U << 7 : 0) | Seats{flags.sweepers} << 8 |
           Seats{flags.grand} << 16 | Seats{flags.trickless} << 24;
}

HEARTLESS_INLINE Key real_key(const TrickNode& node) {
    Key key{0, state_of(node), {}};
    for (const SuitState* suit : node.suits) key.suits = key.suits << 16 | suit->id;
    return key;
}

// By the suits' shapes and freedom, so that one proof serves many positions, unless there are too
// many pairs of cards for that.
HEARTLESS_INLINE Key relaxed_key(const TrickNode& node, const Cuts& cuts) {
    constexpr std::uint32_t relaxed = 1U << 15;
    constexpr std::uint32_t by_shape = 1U << 31;
    Key key{0, state_of(node) | relaxed | by_shape, {}};
    int pairs = 0;
    for (const SuitState* suit : node.suits) {
        key.suits = key.suits << 16 | suit->shape;
        key.freedom.append(suit->freedom, suit->pairs);
        pairs += suit->pairs;
    }
    if (pairs < Freedom::too_many_pairs && cuts.freer_positions) return key;
    return {real_key(node).suits, state_of(node) | relaxed, {}};
}

}  // namespace heartless
