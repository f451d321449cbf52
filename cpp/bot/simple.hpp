// The duck-and-dump player: a yardstick that counts no cards and plans nothing.
#pragma once

#include "game/position.hpp"

namespace heartless::bot {

// Leads its lowest card, ducks with the highest that loses, and when void dumps its worst.
Card simple_card(const Rules& rules, const Position& position);

// The card that it would dump first.
Card simple_pass(const Rules& rules, Cards hand);

}  // namespace heartless::bot
