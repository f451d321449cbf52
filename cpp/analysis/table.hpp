// The parts of a picture of the table that the review's page uses too.
#pragma once

#include <optional>

#include "game/text.hpp"
#include "heartless/state.hpp"

namespace heartless::api::analysis {

bool has_capot_failed(const State& state);

// The cards' names, in the order of a diagram.
Texts held_names(const Rules& rules, const Cards& cards);

Value trick_picture(const Rules& rules, Seat leader, const Cards& cards,
                    std::optional<Seat> winner);

}  // namespace heartless::api::analysis
