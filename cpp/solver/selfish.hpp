// Selfish play (max^n): every seat minimises its own score.
#pragma once

#include <cstddef>
#include <optional>

#include "game/scoring.hpp"
#include "solver/limits.hpp"

namespace heartless {

// Every seat's final score; nothing if a limit cut in. Among equally good cards a seat plays the
// first in the order clubs, diamonds, hearts, spades, each from low to high as the game ranks them.
std::optional<Scores> solve_selfish(const Rules& rules, const Position& position,
                                    std::size_t memory_mb, const Limits& limits);

}  // namespace heartless
