// A deal or an ending before any move is made.
#pragma once

#include "game/phases.hpp"

namespace heartless {

struct Setup : Procedure {
    Rules rules;
    Deal deal;
};

// Throws InvalidDeal, with the reason, if the rules could not have led to `setup`.
void check(const Setup& setup);

// The part of that which does not look at the hands.
void check_procedure(const Setup& setup);

}  // namespace heartless
