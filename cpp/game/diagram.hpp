// What the diagram and the picture of a state share.
#pragma once

#include <array>
#include <string>
#include <string_view>

#include "game/cards.hpp"
#include "heartless/state.hpp"

namespace heartless {

// One suit of a hand: "♠" and "A 10 3", or "-" for a void.
struct ShownSuit {
    std::string_view symbol;
    std::string ranks;
};

// Spades first.
std::array<ShownSuit, suit_count> holdings(const api::Rules& rules, const api::Cards& hand);

}  // namespace heartless
