// Who passes how many cards to whom.
#pragma once

#include <cstdint>
#include <vector>

#include "game/seats.hpp"

namespace heartless {

struct Rules;

enum class Direction : std::uint8_t { none, left, right, across, each };

// One step of a match's passing cycle.
struct Pass {
    Direction direction = Direction::none;
    int size = 0;  // Cards for each receiver; 0 asks `checked_pass` for the game's usual number.

    bool operator==(const Pass&) const = default;
};

// The cards that one seat owes another.
struct Gift {
    Seat from = 0;
    Seat to = 0;
    int size = 0;

    bool operator==(const Gift&) const = default;
};

// `pass` with its size filled in. Throws InvalidRules if this table cannot make it.
Pass checked_pass(const Rules& rules, Pass pass);

// The gifts in the order that they are chosen: givers from the eldest, receivers from the left.
std::vector<Gift> gifts_of(const Rules& rules, Pass pass, Seat dealer);

}  // namespace heartless
