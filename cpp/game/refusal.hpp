// Why a move is illegal.
#pragma once

#include "game/errors.hpp"
#include "game/state.hpp"

namespace heartless {

// The error that names the rule that `move`, which is not among the legal moves, would break.
IllegalMove why_illegal(const State& state, Move move);

}  // namespace heartless
