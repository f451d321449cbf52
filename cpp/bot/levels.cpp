#include "bot/levels.hpp"

#include <algorithm>
#include <array>

#include "game/fields.hpp"
#include "solver/questions.hpp"

namespace heartless {
namespace {

constexpr std::array<std::string_view, 6> names_of_levels{"random", "simple", "beginner",
                                                          "easy",   "normal", "strong"};

// With fewer, the choice that comes first is often just the luckiest, and its forecast too rosy.
constexpr int least_for_advice = 500;

bool is_given(const api::Budget& budget) { return budget.samples || budget.time_limit; }

constexpr int normal_samples = 400;
constexpr int strong_samples = 4000;

int samples_of(api::Level level) {
    return level == api::Level::strong ? strong_samples : normal_samples;
}

bot::Budget budget_of(const api::Bot& bot, int least, const std::function<bool()>& interrupted) {
    const api::Budget& own = bot.budget();
    if (is_given(own)) return {own.samples, own.time_limit, interrupted};
    return {std::max(samples_of(bot.level()), least), {}, interrupted};
}

}  // namespace

namespace bot {

api::Level read_level(const Value& name) {
    const auto* text = name.as<std::string>();
    if (const auto place = text != nullptr ? place_of(*text, names_of_levels) : std::nullopt)
        return static_cast<api::Level>(*place);
    throw InvalidQuestion(
        words("there is no level ", shown(name), ": ", hint(name, names_of_levels)));
}

std::optional<int> read_samples(const Value& samples) {
    if (samples.is_null()) return std::nullopt;
    return read_number<InvalidQuestion>(samples, "samples", 1);
}

void check_takes_a_budget(api::Level level) {
    if (level >= api::Level::easy) return;
    throw InvalidQuestion(
        words("the level ", shown(name_of(level)), " does not search, so it takes no budget"));
}

std::optional<QuickLevel> quick_level_of(const api::Bot& bot) {
    static_assert(static_cast<int>(api::Level::easy) == static_cast<int>(QuickLevel::easy));
    return bot.searches() ? std::nullopt : std::optional(static_cast<QuickLevel>(bot.level()));
}

Move move_of(const api::Bot& bot, const View& view, const std::function<bool()>& interrupted) {
    if (const auto level = quick_level_of(bot)) return quick_move(view, *level, bot.seed());
    return searched_move(view, bot.seed(), budget_of(bot, 1, interrupted));
}

Budget budget_for_advice(const api::Bot& bot, const std::function<bool()>& interrupted) {
    return budget_of(bot, least_for_advice, interrupted);
}

}  // namespace bot

namespace api {

std::vector<std::string_view> level_names() {
    return {names_of_levels.begin(), names_of_levels.end()};
}

std::string_view name_of(Level level) {
    const int last = static_cast<int>(Level::strong);
    return names_of_levels[read_number<InvalidQuestion>(static_cast<int>(level), "level", 0, last)];
}

Level level_named(std::string_view name) { return bot::read_level(name); }

Bot::Bot(Level level, std::uint64_t seed, const Budget& budget)
    : level_(level), seed_(seed), budget_(budget) {
    name_of(level);  // It refuses a number that is no level.
    if (!is_given(budget)) return;
    bot::check_takes_a_budget(level);
    check_time_limit(budget.time_limit);
    if (budget.time_limit >= large_number) budget_.time_limit.reset();
    if (!bot::read_samples(budget.samples) && !budget_.time_limit) {
        throw InvalidQuestion("a bot needs an end to its search: give samples, or less time");
    }
}

bool Bot::searches() const { return level_ > Level::easy || is_given(budget_); }

}  // namespace api
}  // namespace heartless
