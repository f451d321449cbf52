// The options that vary a game. docs/games.md says what each means.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <vector>

namespace heartless {

enum class Opening : std::uint8_t { lowest_club, any_club, eldest };
enum class Breaking : std::uint8_t { hearts, hearts_or_queen, none };
enum class Slam : std::uint8_t { others, self, none };
enum class WidowTrick : std::uint8_t { last, first };
enum class Partners : std::uint8_t { none, separate, pooled };
enum class AllThree : std::uint8_t { add, deduct };
enum class SlamChoice : std::uint8_t { fixed, maker, unless_losing };

enum class Direction : std::uint8_t { none, left, right, across, each };

// One step of a match's passing cycle.
struct Pass {
    Direction direction = Direction::none;
    int size = 0;  // Cards for each receiver; 0 stands for the game's usual number.

    bool operator==(const Pass&) const = default;
};

// Whatever is left unset is as the game has it.
struct Options {
    std::optional<int> players;
    std::optional<Opening> opening;
    std::optional<bool> first_trick_penalties;
    std::optional<Breaking> breaking;
    std::optional<bool> queen_forced;
    std::optional<Slam> slam;
    std::optional<int> queen;
    std::map<std::uint8_t, int> values;       // By card.
    std::optional<std::uint64_t> bonus_card;  // 1 shifted left by the card, or 0 for none.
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
    std::optional<int> slam_value;
    std::optional<int> sun_value;
    std::optional<std::vector<std::uint8_t>> left_out;  // As `cards_named` gives them.
    std::optional<std::vector<std::uint8_t>> unpassable;
};

}  // namespace heartless
