// heartless/bot.hpp.
#include <algorithm>
#include <utility>

#include "bot/bot.hpp"
#include "game/words.hpp"
#include "heartless/bot.hpp"

namespace heartless::api {
namespace {

constexpr int least_for_advice = 500;
constexpr int most_total = 1'000'000'000;

heartless::View view_of(const State& state, const std::vector<int>& totals) {
    if (state.is_over()) throw InvalidQuestion("the deal is over", "deal-over");
    Knowledge known = knowledge_of(state.core(), state.core().turn());
    if (!totals.empty()) {
        const int players = state.rules().players();
        const auto is_sane = [](int total) { return -most_total <= total && total <= most_total; };
        if (std::cmp_not_equal(totals.size(), players) || !std::ranges::all_of(totals, is_sane)) {
            throw InvalidDeal(words("give a total for each of the ", players, " seats, from ",
                                    -most_total, " to ", most_total));
        }
        std::ranges::copy(totals, known.totals.emplace().begin());
    }
    return heartless::View(std::move(known));
}

}  // namespace

Bot::Bot(Level level, std::uint64_t seed, const Budget& budget)
    : level_(level), seed_(seed), budget_(budget) {}

Move Bot::choose(const State& state, const std::vector<int>& totals) const {
    const heartless::View view = view_of(state, totals);
    if (level_ <= Level::easy) {
        return bot::quick_move(view, static_cast<bot::QuickLevel>(level_), seed_);
    }
    const bot::SearchLevel level = level_ == Level::strong ? bot::strong : bot::normal;
    return bot::searched_move(view, seed_, {level.samples, {}, {}}, level.others);
}

std::vector<Advice> Bot::advise(const State& state, std::optional<int> samples,
                                const std::vector<int>& totals) const {
    if (!samples) samples = level_ == Level::strong ? bot::strong.samples : least_for_advice;
    if (*samples < 1) throw InvalidQuestion("advice needs at least one sample");
    std::vector<Advice> found;
    for (bot::Advice& each : bot::advise(view_of(state, totals), seed_, {*samples, {}, {}}, {})) {
        found.push_back({std::move(each.choice), each.expected, each.error, each.cost});
    }
    return found;
}

}  // namespace heartless::api
