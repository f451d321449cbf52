// Why a move is illegal.
#pragma once

#include "game/state.hpp"
#include "heartless/errors.hpp"

namespace heartless {

// The error that names the rule that `move`, which is not among the legal moves, would break.
IllegalMove why_illegal(const State& state, Move move);

// Likewise for a card that `seat` cannot pass, and for a pass of the wrong `size`.
IllegalMove why_not_passed(const State& state, Seat seat, Move move);
IllegalMove why_not_a_whole_pass(const State& state, Seat seat, int size);

// For a state that is not in play.
IllegalMove why_no_claim(const State& state, Seat seat);

}  // namespace heartless
