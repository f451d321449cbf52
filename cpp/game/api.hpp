// What the files that implement cpp/heartless share: its cards are lists, and the core's are bits.
#pragma once

#include "game/state.hpp"
#include "heartless/state.hpp"

namespace heartless::api {

// Throws InvalidDeal for a bid, or for a card that is listed twice.
Moves moves_of(const Cards& cards);

Cards listed(Moves moves);

// `pass_named`, for a value that may be no text.
Pass read_pass(const Value& value);

}  // namespace heartless::api
