// What a Bot's level and budget come to: a quick rule, or a search.
#pragma once

#include <functional>
#include <optional>

#include "bot/bot.hpp"
#include "heartless/bot.hpp"
#include "heartless/value.hpp"

namespace heartless::bot {

// These take a Value, so that whatever another language passes gets the same message.
api::Level read_level(const Value& name);
std::optional<int> read_samples(const Value& samples);

void check_takes_a_budget(api::Level level);

// Empty if the bot searches.
std::optional<QuickLevel> quick_level_of(const api::Bot& bot);

// A search asks `interrupted` after each deal.
Move move_of(const api::Bot& bot, const View& view, const std::function<bool()>& interrupted);
Budget budget_for_advice(const api::Bot& bot, const std::function<bool()>& interrupted);

}  // namespace heartless::bot
