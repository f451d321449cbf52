// A played deal, cut into the decisions that were made in it.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "game/every_choice.hpp"
#include "heartless/analysis.hpp"

namespace heartless::api::analysis {

// In the order made. There are none until the passing and the bidding are done.
std::vector<Turn> turns_of(const State& deal);

// Those that a review may show. Of a view's example, the other seats' passes are not real.
std::vector<Turn> turns_shown(const Review& review);

// Whether the cards of the other hands are known, and not those of a view's example.
inline bool has_open_hands(const Review& review) { return !review.view || review.state.is_over(); }

// The same play, as a deal that begins at the first lead.
State without_passes(const State& deal);

std::optional<int> trick_number(const State& state);
bool is_forced(const State& state);

std::string stage(const Turn& turn);  // "trick 3", "the passing".

State after(State state, const std::vector<Move>& moves);

// The start of play if the seat had passed or bid otherwise, and the others as they did in `deal`.
State first_lead(const State& deal, const Turn& turn, const std::vector<Move>& moves);

// What each receiver of a pass gets of `cards`, in ascending order. Empty for any other turn.
std::vector<PassedCards> shared_out(const Turn& turn, const Cards& cards);

// The same cards for one receiver are the same pass, in whatever order they are named.
std::vector<Move> in_usual_order(const Turn& turn, const std::vector<Move>& moves);

// Every legal card, bid or pass of a turn, in ascending order.
EveryChoice every_choice(const Turn& turn);

}  // namespace heartless::api::analysis
