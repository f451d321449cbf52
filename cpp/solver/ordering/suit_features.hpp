// One suit, as the move-ordering network sees it.
#pragma once

#include <cstdint>

#include "solver/ordering/network.hpp"
#include "solver/suits/suit_facts.hpp"

namespace heartless {

struct SuitFeatures {
    Accumulator before;  // One for each feature::Role.
    Accumulator after;
    PerSeat<std::uint8_t> length{};   // In full: the relaxed search finds slots by it.
    PerSeat<std::uint8_t> masters{};  // Cards that may be over all other seats' cards.
    PerSeat<std::uint8_t> lows{};     // Cards that may be under one of ours, or ours under theirs.
    PerSeat<std::uint8_t> wins{};  // Rounds that the other side can force on it, in the real game.
    std::uint8_t exits = 0;        // Seats whose lowest card the other side must beat, likewise.
    std::uint8_t stake = 0;        // None, light or dear.
};

SuitFeatures features_of(const SlotIndex& suit, const SuitFacts& facts, const Objective& objective,
                         const Network& network, Detail detail);

}  // namespace heartless
