// The named games, and the options that vary them.
#pragma once

#include <map>
#include <optional>
#include <string_view>
#include <vector>

#include "game/rules.hpp"

namespace heartless {

// Whatever is left unset is as the game has it.
struct Options {
    std::optional<int> players;
    std::optional<Opening> opening;
    std::optional<bool> first_trick_penalties;
    std::optional<Breaking> breaking;
    std::optional<bool> queen_forced;
    std::optional<Slam> slam;
    std::optional<int> queen;
    std::map<Move, int> values;
    std::optional<Moves> bonus_card;  // One card, or empty for none.
    std::optional<bool> grand_slam;
    std::optional<int> no_trick_bonus;
    std::optional<bool> joker;
    std::optional<WidowTrick> widow;
    std::optional<int> widow_size;
    std::optional<bool> ace_high;
    std::optional<bool> capot_bids;
    std::optional<bool> count_after_capot;
    std::optional<AllThree> all_three;
    std::optional<bool> sun;
    std::optional<Partners> partners;
    std::optional<std::vector<Pass>> passing;
    std::optional<int> target;
    std::optional<int> length;
    std::optional<int> reset_to;
    std::optional<SlamChoice> slam_choice;
};

std::vector<std::string_view> game_names();

// Throws InvalidRules, with the reason, for an unknown game or options that make no sense in it.
Rules make_rules(std::string_view game, const Options& options = {});

}  // namespace heartless
