// Random rules and positions, for fitting and checking the search.
#pragma once

#include <string_view>

#include "game/games.hpp"
#include "game/position.hpp"
#include "game/random.hpp"

namespace heartless::tools {

// A game with random options that it accepts. `oddness` is the chance of each, in percent.
Rules random_rules(Random& random, std::string_view game, int oddness);

// Likewise, and often with any pack and any worth for a slam and the sun. No weights are fitted to
// these.
Rules random_league_rules(Random& random, std::string_view game, int oddness);

// A random deal, played at random until the hands have `cards` cards or fewer. With `keep_slams`,
// the play tries to leave all the penalties with one seat, and that seat is often dealt high cards.
Position random_position(Random& random, const Rules& rules, int cards, bool keep_slams);

Card random_card(Random& random, Cards cards);

}  // namespace heartless::tools
