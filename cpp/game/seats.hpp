// Seats, numbered clockwise from 0, and sets of them.
#pragma once

#include <array>

namespace heartless {

using Seat = int;

// Bit n stands for seat n.
using Seats = unsigned;

inline constexpr int min_players = 3;
inline constexpr int max_players = 7;
inline constexpr Seat no_seat = -1;

// Entries past the number of players stay zero.
template <typename T>
using PerSeat = std::array<T, max_players>;

constexpr Seats seat_bit(Seat seat) { return Seats{1} << seat; }
constexpr Seats all_seats(int players) { return seat_bit(players) - 1; }
constexpr bool has_seat(Seats seats, Seat seat) { return (seats & seat_bit(seat)) != 0; }

// At a table of four: `seat`, and the one opposite.
constexpr Seats pair_of(Seat seat) { return Seats{0b0101} << (seat & 1); }

// The seat `steps` places clockwise, for 0 <= steps <= players.
constexpr Seat seat_after(Seat seat, int players, int steps = 1) {
    return seat + steps < players ? seat + steps : seat + steps - players;
}

}  // namespace heartless
