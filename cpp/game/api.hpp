// What the files that implement cpp/heartless share: its cards are lists, and the core's are bits.
#pragma once

#include "game/state.hpp"
#include "heartless/state.hpp"

namespace heartless::api {

// Throws InvalidDeal for a bid, or for a card that is listed twice.
Moves moves_of(const Cards& cards);

Cards listed(Moves moves);

inline std::vector<Trick> listed(std::vector<heartless::Trick> tricks) {
    std::vector<Trick> shown;
    shown.reserve(tricks.size());
    for (auto& [leader, cards, winner] : tricks)
        shown.push_back({leader, std::move(cards), winner});
    return shown;
}

inline Seats seats_of(const Side& side) {
    Seats seats = 0;
    for (const Seat seat : side) seats |= seat_bit(seat);
    return seats;
}

inline Side seats_listed(Seats seats) {
    Side side;
    for (const Seat seat : Each(seats)) side.push_back(seat);
    return side;
}

inline std::optional<Seat> seat_if_any(Seat seat) {
    return seat == no_seat ? std::nullopt : std::optional(seat);
}

// An ending is led by the eldest.
State started(const Rules& rules, const Deal& deal, const Start& start, bool is_ending = false);

// `pass_named`, for a value that may be no text.
Pass read_pass(const Value& value);

}  // namespace heartless::api
