// What a table of advice shows, at the terminal and on the board.
#pragma once

#include <string>
#include <vector>

#include "heartless/bot.hpp"

namespace heartless::api::analysis {

// The chance of one event, after each choice.
struct ChanceColumn {
    std::string heading;
    std::string event;
    std::vector<double> chances;
};

// A chance that is nil whatever the choice has no column, nor has the match without totals.
std::vector<ChanceColumn> chance_columns(const View& view, const std::vector<Advice>& advice);

// As in "3 cards to the left, to West". It is empty unless the seat is passing.
std::string owed_pass_in_words(const View& view);

}  // namespace heartless::api::analysis
