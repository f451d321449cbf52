// The `state` of a reply: all that a client needs to draw a table, in keys that stay.
#pragma once

#include "heartless/view.hpp"

namespace heartless::api::calls {

Value state_of(const State& state);

// A card that the seat cannot see is null.
Value state_of(const View& view);

}  // namespace heartless::api::calls
