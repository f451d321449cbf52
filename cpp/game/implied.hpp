// What the rules imply where a deal from elsewhere is silent. All throw InvalidDeal.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "game/rules.hpp"
#include "heartless/state.hpp"

namespace heartless {

// The hand that is null among `hands`, as a record writes it. If they are named `by_compass`, three
// may be all that play, and then there is none.
std::optional<std::string> missing_hand(const Value& game, Value options, const Value::List& hands,
                                        bool by_compass);

// A trick as a list gives it. With `seats`, one for each card, the cards may be in any order.
struct ListedTrick {
    api::Cards cards;
    std::vector<Seat> seats;
    std::optional<Seat> leader;
    std::optional<Seat> winner;
};

// What is said beside a list of tricks.
struct Clues {
    std::optional<Seat> dealer;
    std::optional<Seat> leader;  // Of the first trick, or of the one in progress.
    std::optional<Seat> turn;
    Moves held = 0;  // The cards of the hands, if any are given.
};

struct SeatedPlay {
    api::Cards plays;
    std::vector<std::optional<Seat>> seats;  // Of each play. Unknown if the first leader is.
    std::optional<Seat> leader;              // Of the first trick.
    std::optional<Seat> turn;                // After the last play, if there is one.
};

// The cards in the order played. Every seat that is named is held to the rules.
SeatedPlay seated_play(const Rules& rules, const std::vector<ListedTrick>& tricks,
                       const Clues& clues);

}  // namespace heartless
