// The view that `heartless advise` is asked about. The errors name that command's flags.
#pragma once

#include "heartless/view.hpp"

namespace heartless::api::analysis {

// Throws Error unless the seat has a choice to make.
void check_on_turn(const View& view);

// `keys` are as `View::read_told` takes them, but for `bidding`. With no `seat` among them, it is
// for one whose turn it would be. A deal with no plays is before the game's first pass and any bid.
View view_of_hand(const Rules& rules, Value keys);

}  // namespace heartless::api::analysis
