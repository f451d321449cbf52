// How positions are named in the table.
#pragma once

#include "solver/search/frame.hpp"
#include "solver/search/table.hpp"

namespace heartless {

// The suits tell the number of tricks left, and so whether this one is the first.
//
//     bit   31      24 23      16 15       8 7        0
//           s trickless . grand    r sweepers b leaders       b: broken  r: relaxed  s: by shape
HEARTLESS_INLINE Key real_key(const Spot& spot) {
    const Standing standing = spot.standing;
    Key key;
    for (const SuitNode* suit : spot.suits) key.suits = key.suits << 16 | suit->id;
    key.state = spot.leaders | (standing.broken ? 1U << 7 : 0) | Seats{standing.sweepers} << 8 |
                Seats{standing.grand} << 16 | Seats{standing.trickless} << 24;
    return key;
}

// By the suits' shapes and freedom, so that one proof serves many positions, unless there are too
// many pairs of cards for that.
HEARTLESS_INLINE Key relaxed_key(const Spot& spot, const Cuts& cuts) {
    Key exact = real_key(spot);
    exact.state |= 1U << 15;

    Key by_shape{0, exact.state | 1U << 31, {}};
    int pairs = 0;
    for (const SuitNode* suit : spot.suits) {
        by_shape.suits = by_shape.suits << 16 | suit->shape;
        by_shape.freedom.append(suit->freedom, suit->pairs % Freedom::most_pairs);
        pairs += suit->pairs;
    }
    return pairs < Freedom::most_pairs && cuts.freer_positions ? by_shape : exact;
}

}  // namespace heartless
