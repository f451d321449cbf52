// Which questions have an answer. Each check throws InvalidQuestion with the reason.
#pragma once

#include "game/state.hpp"

namespace heartless {

// The position of a state whose passing and bidding are done.
const Position& position_in_play(const State& state);

// The side that `seats` name: with pooled partners, either seat names its pair.
Seats checked_side(const Rules& rules, Seats seats);

void check_selfish_question(const Rules& rules);
void check_slam_question(const Rules& rules, const Position& position);
void check_cards_to_avoid(const Rules& rules, Moves cards);

}  // namespace heartless
