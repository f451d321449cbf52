#include "analysis/weighing.hpp"

#include <algorithm>

#include "analysis/grades.hpp"
#include "analysis/turns.hpp"
#include "bot/advice.hpp"
#include "game/fields.hpp"

namespace heartless::api::analysis {
namespace {

constexpr std::size_t most_passes_listed = 5;

Decision judged(const View& view, const Cards& moves, const Bot& bot,
                const std::vector<bot::Threshold>& thresholds, const Limits& limits) {
    Decision decision{{view.example(), view.seat(), moves, {}, view}};
    for (const Seat receiver : view.owed_pass().value_or(OwedPass()).receivers) {
        if (decision.shares.empty() || decision.shares.back().receiver != receiver)
            decision.shares.push_back({receiver});
        ++decision.shares.back().size;
    }
    weigh(decision, view, bot, thresholds, limits);
    return decision;
}

}  // namespace

std::vector<Advice> weigh(Decision& decision, const View& view, const Bot& bot,
                          const std::vector<bot::Threshold>& thresholds, const Limits& limits) {
    std::vector<Advice> advice;
    for (Advice& each : advice_with_focus(bot, view, {decision.played, thresholds}, limits)) {
        each.moves = in_usual_order(decision, each.moves);
        if (each.is_asked) {
            decision.played = each.moves;
            decision.known_cost = each.cost;
            decision.known_error = each.cost_error;
        } else {
            for (Reason& reason : each.reasons) reason.example.reset();
        }
        if (std::ranges::count(advice, each.moves, &Advice::moves) == 0)
            advice.push_back(std::move(each));
    }
    decision.best = advice.front().moves;
    decision.choices = choices_to_list(decision, advice);
    const ScoreBounds bounds = view.rules().score_bounds(view.rules().side_of(view.seat()));
    decision.open_cost = {0, decision.is_forced() ? 0 : bounds.most - bounds.least};
    return advice;
}

std::vector<Choice> choices_to_list(const Decision& decision, const std::vector<Advice>& advice) {
    std::vector<Choice> choices;
    for (std::size_t rank = 0; rank < advice.size(); ++rank) {
        const Advice& each = advice[rank];
        if (decision.shares.empty() || rank < most_passes_listed || each.moves == decision.played ||
            each.moves == decision.better) {
            choices.push_back({each.moves,
                               each.expected,
                               each.error,
                               {},
                               each.chances,
                               each.takes,
                               each.cost,
                               each.cost_error,
                               each.reasons});
        }
    }
    if (decision.better && std::ranges::count(choices, *decision.better, &Choice::moves) == 0)
        choices.push_back({*decision.better});
    return choices;
}

std::optional<Decision> blunder_in(const View& view, const Cards& moves, const Limits& limits) {
    if (view.legal_moves().size() == 1) return std::nullopt;
    const Bot bot(Level::normal, 0, {.samples = usual_review_samples});
    const Decision found = judged(view, moves, bot, {threshold_of_blunders(view.rules())}, limits);
    return found.grade() == Grade::blunder ? std::optional(found) : std::nullopt;
}

}  // namespace heartless::api::analysis

namespace heartless::api {

Decision judge(const View& view, const Cards& moves, int samples, std::uint64_t seed,
               const Limits& limits) {
    read_number<InvalidQuestion>(samples, "samples", least_review_samples);
    const Bot bot(Level::normal, seed, {.samples = samples});
    return analysis::judged(view, moves, bot, analysis::thresholds_of_grades(view.rules()), limits);
}

}  // namespace heartless::api
