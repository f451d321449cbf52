// What a record's `meta` says of a deal. It may be anything, and comes out harmless.
#pragma once

#include <string>

#include "game/text.hpp"
#include "heartless/state.hpp"

namespace heartless::api::analysis {

// For each seat, its name in `meta.names`, or nothing.
Texts player_names(const State& state);

// A line for each of `meta.notes`. A `meta` that is no object is itself the note.
std::string meta_notes(const State& state);

}  // namespace heartless::api::analysis
