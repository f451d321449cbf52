// A deal or an ending before any move is made.
#pragma once

#include <optional>
#include <vector>

#include "game/deal.hpp"
#include "game/passing.hpp"
#include "game/position.hpp"

namespace heartless {

// What stands in for the history of a position that is given without one.
struct Ending {
    Seat leader = 0;
    bool broken = true;
    PerSeat<Cards> taken{};
};

struct Setup {
    Rules rules;
    Deal deal;
    Seat dealer = 0;
    std::vector<Gift> gifts;    // To be passed, a card at a time and in this order.
    bool bidding = false;       // Capot is yet to be bid.
    std::optional<Seat> capot;  // Or this seat has bid it.
    std::optional<Ending> ending;
};

// Throws InvalidDeal, with the reason, if the rules could not have led to `setup`.
void check(const Setup& setup);

}  // namespace heartless
