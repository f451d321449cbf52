// Logs as a player keeps them, with only the cards that their own seat passed and received.
#pragma once

#include "game/rules.hpp"
#include "heartless/value.hpp"

namespace heartless {

inline constexpr std::string_view or_give_the_hand =
    ". Until a deal is over, its log needs your hand as it was dealt";

// Whether a record with no hand at all has the passes of just one seat. It never throws.
bool is_log_of_one_seat(const Value& record);

// The record of that seat's view. It takes every card played, and `seat` or `side` where the
// passes leave it open whose log it is.
Value view_of_log(const Value& log);

// A view's keys, with `passing`, `passed` and `received` for any `passes` that are only its own.
Value with_own_pass_named(const Value& keys, const Rules& rules);

}  // namespace heartless
