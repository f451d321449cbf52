// Seats, cards and games as a report or a page shows them. words.hpp has them for messages.
#pragma once

#include <string>
#include <string_view>

#include "game/text.hpp"
#include "heartless/rules.hpp"

namespace heartless {

std::string seat_title(const api::Rules& rules, api::Seat seat);         // "South", "Seat 2".
std::string side_title(const api::Rules& rules, const api::Side& side);  // "North and South".

// The title of every seat, after any cells that a table's heading has `before` them.
Texts seat_titles(const api::Rules& rules, Texts before = {});

// Where a person sits unless told otherwise: South, as in a diagram, or else seat 0.
inline api::Seat usual_seat(const api::Rules& rules) { return rules.players() == 4 ? 2 : 0; }

std::string rank_face(api::Move card);  // "10", "Q", and "X" for the Joker.
std::string card_face(api::Move move);  // "10♥", "Joker", "capot".
std::string faces_in_order(const api::Cards& cards);

// In the order of a diagram: spades first, and each suit from high to low. Bids come last.
api::Cards as_held(const api::Rules& rules, api::Cards cards);
std::string card_faces(const api::Rules& rules, const api::Cards& cards);  // In that order.

// An option's value as it is written after `--option KEY=`.
std::string setting(const Value& value);

std::string game_title(const api::Rules& rules);  // "Black Maria".

// What counts in a game, in one line. Empty for a name that is none of `game_names`.
std::string_view game_summary(std::string_view game);

// The first line of what a command prints. Python's `_io/text/grammar.py` reads it back.
std::string title(const api::Rules& rules, std::string_view place = {});

}  // namespace heartless
