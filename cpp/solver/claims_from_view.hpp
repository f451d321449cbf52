// Claims at a table where the hands are hidden. An answer follows from the view alone, and so does
// the work that is spent on it. Both are false outside the play, or where the proof costs too much.
#pragma once

#include "game/view.hpp"
#include "solver/limits.hpp"

namespace heartless {

// Whether the seat's claim is good in every deal that fits.
bool can_claim(const View& view, const Limits& limits);

// Whether in each deal that fits, every legal way to finish gives the same scores.
bool is_decided(const View& view, const Limits& limits);

}  // namespace heartless
