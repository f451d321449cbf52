// What each game's name stands for, before any option.
#pragma once

#include <span>
#include <string_view>

#include "game/rules.hpp"

namespace heartless {

inline constexpr int bonus_card_value = -10;
inline constexpr int joker_value = 5;

struct Game {
    std::string_view name;
    int default_players;
    int most_players;

    // The rules for a number of players. The pack is whole, with aces high and no Joker:
    // `make_rules` takes `left_out` from it, and fills in whatever follows from other fields.
    Rules (*draft)(int players);

    // If not, any widow only takes the cards that an even deal leaves over.
    bool needs_widow = false;
};

std::span<const Game> catalogue();

}  // namespace heartless
