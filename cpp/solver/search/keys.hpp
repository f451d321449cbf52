// The keys of the transposition table.
#pragma once

#include "solver/search/context.hpp"
#include "solver/search/transposition_table.hpp"

namespace heartless {

//     bit   31      24 23      16 15       8 7      5 4      0
//           u trickless r grand    b sweepers   leader   tricks
//
// r: relaxed, b: hearts are broken, u: we lead. Only real keys have the leader, and only relaxed
// ones u.
HEARTLESS_INLINE std::uint32_t state_of(const TrickNode& node) {
    const NodeFlags flags = node.flags;
    return node.tricks | Seats{flags.sweepers} << 8 | (flags.broken ? 1U << 15 : 0) |
           Seats{flags.grand} << 16 | Seats{flags.trickless} << 24;
}

// Tells apart positions with the same state and leaders.
HEARTLESS_INLINE std::uint64_t ids_of(const Suits& suits) {
    std::uint64_t ids = 0;
    for (const SuitState* suit : suits) ids = ids << 16 | suit->id;
    return ids;
}

HEARTLESS_INLINE RealKey real_key(Graph& graph, const TrickNode& node, Cards live) {
    RealKey key{{0, state_of(node) | static_cast<std::uint32_t>(lowest(node.leaders)) << 5}};
    for (const Suit suit : {clubs, diamonds, hearts, spades}) {
        const Order& order = *graph.order(suit, live);
        key.suits = key.suits << 16 | order.family;
        key.places[suit] = order.place;
        key.agreements[suit] = &order.agreements;
    }
    return key;
}

HEARTLESS_INLINE RelaxedKey relaxed_key(Graph& graph, const TrickNode& node) {
    constexpr std::uint32_t relaxed = 1U << 23;
    RelaxedKey key{{0, state_of(node) | relaxed | (node.leaders & us) << 31}, node.leaders};
    for (int suit = 0; suit < suit_count; ++suit) {
        const Kinship& kinship = graph.kinship(*node.suits[suit]);
        key.suits = key.suits << 16 | kinship.family;
        key.places[suit] = kinship.place;
        key.freer[suit] = kinship.freer.load(std::memory_order_relaxed);
        key.tighter[suit] = kinship.tighter.load(std::memory_order_relaxed);
    }
    return key;
}

}  // namespace heartless
