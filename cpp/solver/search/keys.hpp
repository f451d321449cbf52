// Positions and boundaries in the form that the transposition table holds.
#pragma once

#include "solver/search/context.hpp"
#include "solver/search/transposition_table.hpp"

namespace heartless {

//     bit   31      24 23      16 15       8 7      5 4      0
//           s trickless r grand    b sweepers   leader   tricks
//
// r: relaxed, b: hearts are broken, s: the sun is still on. It needs no seat, since after the first
// trick only the leader can have won them all. A relaxed key's leader says only whether we lead.
HEARTLESS_INLINE std::uint32_t state_of(const TrickNode& node) {
    const NodeFlags flags = node.flags;
    return node.tricks | Seats{flags.sweepers} << 8 | Seats{flags.broken} << 15 |
           Seats{flags.grand} << 16 | Seats{flags.trickless} << 24 | Seats{flags.sun != 0} << 31;
}

// Nearly always differs between positions with the same state and leaders.
HEARTLESS_INLINE std::uint64_t ids_of(const Suits& suits) {
    std::uint64_t ids = 0;
    for (const SuitState* suit : suits) ids = ids << 16 ^ suit->id;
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
    RelaxedKey key{{0, state_of(node) | relaxed | (node.leaders & us) << 5}, node.leaders};
    for (int suit = 0; suit < suit_count; ++suit) {
        const Kinship& kinship = graph.kinship(*node.suits[suit]);
        key.suits = key.suits << 16 | kinship.family;
        key.places[suit] = kinship.place;
        key.freer[suit] = kinship.freer.load(std::memory_order_relaxed);
        key.tighter[suit] = kinship.tighter.load(std::memory_order_relaxed);
        key.comparable[suit] = key.freer[suit] | key.tighter[suit];
    }
    return key;
}

// Numbers the live cards of each suit from its lowest, as a bit in the suit's lane. The table holds
// boundaries in that form, which means the same in alike positions.
//
// A card moves down by the number of dead cards under it: by 1, 2, 4 and 8, where that number has
// those bits. This is `pext` and `pdep` for all four lanes, which are slow on some processors.
class Numbering {
public:
    HEARTLESS_INLINE explicit Numbering(Cards live) : live_(live) {
        Cards dead = shifted_up(~live, 1);
        for (int step = 0; step < steps; ++step) {
            Cards odd = dead;  // Where the dead cards so far are odd in number.
            for (int span = 1; span < lane_width; span *= 2) odd ^= shifted_up(odd, span);
            movers_[step] = live & odd;
            live = (live & ~odd) | movers_[step] >> (1 << step);
            dead &= ~odd;  // Every second one, for the next bit.
        }
    }

    HEARTLESS_INLINE std::uint64_t numbers_of(Cards cards) const {
        for (int step = 0; step < steps; ++step)
            cards = (cards & ~movers_[step]) | (cards & movers_[step]) >> (1 << step);
        return cards;
    }

    HEARTLESS_INLINE Cards cards_of(std::uint64_t numbers) const {
        for (int step = steps - 1; step >= 0; --step)
            numbers = (numbers & ~movers_[step]) | (numbers << (1 << step) & movers_[step]);
        return numbers & live_;
    }

private:
    static constexpr int steps = 4;

    // Within each lane.
    HEARTLESS_INLINE static constexpr Cards shifted_up(Cards cards, int places) {
        return cards << places & ~(0x0001'0001'0001'0001U * ((1U << places) - 1));
    }

    Cards live_;
    std::array<Cards, steps> movers_{};
};

}  // namespace heartless
