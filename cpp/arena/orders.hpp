// What a choice of a simulation, such as "pass QS, lead 2H", has its seat do in place of its bot.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "batch/row.hpp"
#include "game/conditions.hpp"

namespace heartless {

struct Orders {
    // Throws InvalidQuestion.
    static Orders read(std::string_view choice, const Conditions& conditions, Seat seat);

    bool are_about_the_pass() const { return !passed.empty() || suits_passed != 0 || kept != 0; }

    // The seat's next move, unless that is left to its bot. It is the seat's turn.
    std::optional<Move> move_in(const Rules& rules, const Row& row) const;

    std::vector<Card> passed;  // In the order in which they go.
    Cards suits_passed = 0;    // After those, as many of these as there is room for, from the top.
    Cards kept = 0;
    Cards led = 0;     // Each as soon as it may be led.
    Cards played = 0;  // Each as soon as it may be played.
    std::optional<Move> bid;
};

}  // namespace heartless
