// Who passes how many cards to whom.
#pragma once

#include <optional>
#include <vector>

#include "game/seats.hpp"
#include "heartless/options.hpp"

namespace heartless {

struct Rules;

// The cards that one seat owes another.
struct PlannedPass {
    Seat from = 0;
    Seat to = 0;
    int size = 0;

    bool operator==(const PlannedPass&) const = default;
};

// Throws InvalidRules unless every hand that can be dealt has so many `cards` that it may pass. So
// no deal is ever stuck, and the refusal tells nothing of one.
void check_passable_cards(const Rules& rules, int cards);

// `pass` with its size filled in. Throws InvalidRules if this table cannot make it.
Pass checked_pass(const Rules& rules, Pass pass);

// Empty for a pass that has no name. There is at least one receiver.
std::optional<Direction> direction_of(Seat giver, Seats receivers, int players);

// The passes in the order that they are chosen: givers from the eldest, receivers from the left.
std::vector<PlannedPass> plan_passes(const Rules& rules, Pass pass, Seat dealer);

}  // namespace heartless
