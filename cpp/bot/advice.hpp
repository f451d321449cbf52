// Advice for a review, which wants the cost of one choice.
#pragma once

#include "bot/bot.hpp"

namespace heartless::api {

// As `Bot::advise`, asked about the focus's choice. Only that one's reasons have examples.
std::vector<Advice> advice_with_focus(const Bot& bot, const View& view, bot::Focus focus,
                                      const Limits& limits);

}  // namespace heartless::api
