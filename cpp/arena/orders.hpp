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

    bool are_about_the_pass() const { return !passed.empty() || !suits.empty() || kept != 0; }
    Cards held_back() const { return kept | led | played; }

    // What the seat is to part with, if it is dealt `hand`.
    Cards to_part_with(Cards hand) const;

    // The seat's next move, unless that is left to its bot. It is the seat's turn.
    std::optional<Move> move_in(const Rules& rules, const Row& row) const;

    // Each list is in the order in which it was typed.
    std::vector<Card> passed;
    std::vector<Suit> suits;  // After those, as much of each as there is room for, from the top.
    std::vector<Card> plays;  // Each as soon as it may be.
    Cards kept = 0;
    Cards led = 0;     // Those of `plays` that must be led,
    Cards played = 0;  // and the others.
    std::optional<Move> bid;
};

}  // namespace heartless
