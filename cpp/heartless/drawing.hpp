// A state drawn as text or as a picture. All text is UTF-8.
#pragma once

#include <string>
#include <vector>

#include "heartless/state.hpp"

namespace heartless::api {

// The game, what has happened, and the hands as they are now: a compass for four seats, and a row
// a seat otherwise. Python's `State.parse` reads it back.
std::string diagram(const State& state);

// The parts of that diagram, for a report that sets them among its own. Each string is one line.
struct DiagramParts {
    // The dealer, passes and bids, and what came before an ending.
    std::vector<std::string> history;

    // The cells of a header, and of a row for each finished trick. A > marks the card led.
    std::vector<std::vector<std::string>> tricks;

    // Empty once no card is left, and otherwise with a blank line last.
    std::vector<std::string> hands;

    // The widow, the cards taken and those on the table. The last says whose turn it is.
    std::vector<std::string> notes;
};

DiagramParts diagram_parts(const State& state);

// One SVG document, with each state under the one before.
std::string picture(const std::vector<State>& states);

}  // namespace heartless::api
