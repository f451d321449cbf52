// Selfish play (max^n): every seat minimises its own score. Among equally good cards a seat plays
// the first in the order clubs, diamonds, hearts, spades, each from low to high as the game ranks
// them. There are no partners.
#pragma once

#include <cstddef>
#include <optional>
#include <utility>
#include <vector>

#include "game/scoring.hpp"
#include "solver/limits.hpp"

namespace heartless {

// Every seat's final score; nothing if a limit cut in.
std::optional<Scores> solve_selfish(const Rules& rules, const Position& position,
                                    std::size_t memory_mb, const Limits& limits);

// The same after each legal card, in the order of ties. The time limit is for all of them.
std::vector<std::pair<Card, std::optional<Scores>>> solve_selfish_moves(const Rules& rules,
                                                                        const Position& position,
                                                                        std::size_t memory_mb,
                                                                        const Limits& limits);

}  // namespace heartless
