// heartless/bot.hpp: a Bot's moves and beliefs. Its levels are in levels.cpp, and its advice in
// advice.cpp.
#include "bot/levels.hpp"
#include "bot/utility.hpp"
#include "game/totals.hpp"
#include "heartless/bot.hpp"
#include "solver/questions.hpp"

namespace heartless::api {

Move Bot::choose(const View& view, const Limits& limits) const {
    check_time_limit(limits.seconds);
    if (!searches()) return bot::move_of(*this, view.core(), {});
    Watch watch(limits);
    return bot::move_of(*this, view.core(), [&watch] { return watch.look(); });
}

Move Bot::choose(const State& state, const std::vector<int>& totals) const {
    return choose(View(state, std::nullopt, totals));
}

std::vector<std::vector<double>> Bot::beliefs(const View& view) const {
    const auto chances = bot::beliefs(view.core(), seed_);
    std::vector<std::vector<double>> rows;
    for (int place = 0; place < place_count; ++place) {
        if (place < view.rules().players() || place == widow_place)
            rows.emplace_back(chances[place].begin(), chances[place].end());
    }
    return rows;
}

std::vector<Whereabouts> Bot::likely_holders(const View& view) const {
    if (view.phase() != Phase::play) return {};
    const auto places = beliefs(view);
    std::vector<Whereabouts> found;
    for (const Card card : bot::cards_to_locate(view.core())) {
        Whereabouts& each = found.emplace_back();
        each.card = view.rules().core().to_move(card);
        for (const auto& chances : places) each.chances.push_back(chances[each.card]);
    }
    return found;
}

// NOLINTNEXTLINE(readability-convert-member-functions-to-static): it is a player's choice.
Slam Bot::choose_slam(const Match& match) const {
    const std::optional<Seat> chooser = match.slam_chooser();
    if (!chooser) throw InvalidQuestion("no seat has a slam to choose for", "no-slam-to-choose");
    Scores charged{};
    std::ranges::copy(match.standing_after(Slam::others).totals, charged.begin());
    return bot::preferred_slam(match.rules().core(), charged, *chooser);
}

bool plays_for_match(const Rules& rules, const std::vector<int>& totals,
                     std::optional<int> deals_left) {
    return bot::match_so_far(rules.core(), as_scores(totals), deals_left).counts;
}

}  // namespace heartless::api
