// What one suit allows, whatever happens in the others. search/bounds.hpp draws the conclusions.
#pragma once

#include <cstdint>

#include "solver/cuts.hpp"
#include "solver/suits/slot_index.hpp"

namespace heartless {

// None of the claims holds on the first trick, whose rules can force a card.
struct SuitFacts {
    Tally tally;
    std::uint8_t holders = 0;      // Seats.
    std::uint8_t bar_hearts = 0;   // Seats that may not lead unbroken hearts, for a card here.
    std::uint8_t stopped = 0;      // Seats whose sweep the other side can stop in this suit.
    std::uint8_t forced = 0;       // The most rounds that the opponents' leads can make seat 0 win.
    std::uint8_t captors = 0;      // Seats with the Joker or, while it is here, a heart over it.
    std::uint8_t our_captors = 0;  // How many such cards seat 0 has.
    std::uint16_t claims = 0;      // Those that are of use when every suit makes them.

    static constexpr unsigned runners = 0xFF;   // Seats that win every round, leading from the top.
    static constexpr unsigned safe = 0x100;     // The side can duck every lead of an opponent.
    static constexpr unsigned no_exit = 0x200;  // The opponents can duck every lead of the side.
};

// The most rounds that `seat` can be made to win, if only `leaders` lead the suit.
int forced_wins(const SlotIndex& suit, Seat seat, Seats leaders);

SuitFacts facts_of(const SlotIndex& suit, const Objective& objective, const Cuts& cuts);

}  // namespace heartless
