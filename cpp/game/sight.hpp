// What one seat can see of a deal, as a plain value that is quick to make. A bot's View and a row
// of a Batch each give one. Observations, and the bot's levels that do not search, read nothing
// else: so they cannot peek, and they are the same from either source.
#pragma once

#include <cstdint>
#include <span>

#include "game/phases.hpp"

namespace heartless {

// Bit 4 * seat + suit: the seat is known to lack that suit.
using Voids = std::uint32_t;

constexpr Voids void_bit(Seat seat, Suit suit) { return Voids{1} << (suit_count * seat + suit); }

// What the seat to move shows by playing `card`.
constexpr Voids void_shown(const Position& position, Card card) {
    const Suit led = suit_of(position.trick_size == 0 ? card : position.trick[0]);
    return (suit_of(card) != led ? 1U : 0U) * void_bit(position.turn, led);
}

// It points into its source, and lasts until that changes.
struct Sight {
    const Procedure* procedure = nullptr;
    Seat seat = 0;
    Phase phase = Phase::play;
    Seat turn = no_seat;
    Position position;  // Without the other hands, or a widow that the seat has not taken.
    Cards unseen = 0;   // The cards that those hold. A card that the seat passes joins on arrival.
    PerSeat<Cards> passed_to{};
    PerSeat<Cards> received_from{};  // Once every card has arrived.
    PerSeat<Cards> played{};         // With the cards on the table.
    Voids voids = 0;
    std::span<const Move> plays{};
    Seat first_leader = 0;

    Cards hand() const { return position.hands[seat]; }
};

}  // namespace heartless
