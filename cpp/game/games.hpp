// The named games, with their options applied.
#pragma once

#include <string_view>
#include <vector>

#include "game/rules.hpp"

namespace heartless {

// Of 32 cards, with any that are left out.
inline bool has_short_pack(const Rules& rules) {
    return ((rules.pack | rules.left_out) & all_of(six)) == 0;
}

// In the cycle of a match, which each of its records repeats.
inline constexpr int most_passes = 1000;

std::vector<std::string_view> game_names();

// Throws InvalidRules, with the reason, for an unknown game or options that make no sense in it.
Rules make_rules(std::string_view game, const Options& options = {});

}  // namespace heartless
