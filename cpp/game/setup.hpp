// A deal or an ending before any move is made.
#pragma once

#include <optional>
#include <string>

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

// The `left_out` under which `dealt`, with the widow, would be the whole pack. There is none unless
// it is as few cards as these rules leave out, or only the two lowest ranks: for any other, it is
// likelier that the deal is not whole.
std::optional<Cards> left_out_for(const Rules& rules, Cards dealt);

// A sentence that names it, to end an error's message with; or nothing.
std::string left_out_hint(const Rules& rules, Cards dealt);

}  // namespace heartless
