// The cost of a decision on what the seat knew, as the bot estimates it.
#pragma once

#include <optional>
#include <vector>

#include "bot/bot.hpp"
#include "heartless/analysis.hpp"

namespace heartless::api::analysis {

// Fills in all that needs no other hand, and returns the advice that it went by, best first.
std::vector<Advice> weigh(Decision& decision, const View& view, const Bot& bot,
                          const std::vector<bot::Threshold>& thresholds, const Limits& limits);

// Every card or bid. Of passes: the bot's first few, the one made, and the one proven better.
std::vector<Choice> choices_to_list(const Decision& decision, const std::vector<Advice>& advice);

// The tutor: as `judge`, if the moves are a blunder. It spends no time on a lesser verdict.
std::optional<Decision> blunder_in(const View& view, const Cards& moves, const Limits& limits);

}  // namespace heartless::api::analysis
