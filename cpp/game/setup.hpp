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

// Its two parts, which are quick where all is well.
void check_deal(const Rules& rules, const std::optional<Ending>& ending, const Deal& deal);
void check_procedure(const Rules& rules, const Procedure& procedure);

}  // namespace heartless
