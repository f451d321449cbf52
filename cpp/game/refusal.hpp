// Why a move is illegal.
#pragma once

#include <string>

#include "game/state.hpp"

namespace heartless {

// Names the rule that `move`, which is not among the legal moves, would break.
std::string why_illegal(const State& state, Move move);

}  // namespace heartless
