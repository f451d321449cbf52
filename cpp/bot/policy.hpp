// The fast player that plays out sampled deals. It sees only its own hand.
#pragma once

#include <cstdint>

#include "game/position.hpp"

namespace heartless::bot {

// To score little, or to make a slam or a capot.
enum class Aim : std::uint8_t { avoid, sweep };

Card policy_pass(const Rules& rules, Cards hand);

// Plays to the end of the deal.
void play_out(const Rules& rules, Position& position);

}  // namespace heartless::bot
