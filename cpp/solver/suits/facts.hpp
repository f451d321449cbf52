// What one suit allows, whatever happens in the others. search/bounds.hpp draws the conclusions.
#pragma once

#include <cstdint>

#include "solver/cuts.hpp"
#include "solver/suits/slot_index.hpp"

namespace heartless {

// None of the claims holds on the first trick, whose rules can force a card.
struct Facts {
    Tally tally;
    std::uint8_t holders = 0;     // Seats.
    std::uint8_t bar_hearts = 0;  // Seats that may not lead unbroken hearts, for a card here.
    std::uint8_t stopped = 0;     // Seats whose sweep the other side can stop in this suit.
    std::uint16_t claims = 0;     // Those that are of use when every suit makes them.

    static constexpr unsigned runners = 0xFF;   // Seats that win every round, leading from the top.
    static constexpr unsigned safe = 0x100;     // The side can duck every lead of an opponent.
    static constexpr unsigned no_exit = 0x200;  // The opponents can duck every lead of seat 0.
};

Facts facts_of(const SlotIndex& suit, const Objective& objective, const Cuts& cuts);

}  // namespace heartless
