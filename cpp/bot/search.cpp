#include "bot/search.hpp"

#include <algorithm>

namespace heartless::bot {
namespace {

// The share of the points at stake that a unit of the policy's doubt stands for, and the most
// doubt that is believed.
constexpr double loss_of_doubt = 0.006;
constexpr double most_doubt = 12;

// How many standard errors put a plan out of the race: at the start, and as the budget ends.
constexpr double first_errors = 2.5;
constexpr double last_errors = 1;

}  // namespace

Search::Search(const View& view, const Budget& budget)
    : view_(&view),
      budget_(&budget),
      policy_(view.rules(), fitted_networks()),
      determinizer_(view, policy_),
      utility_(view.rules(), view.seat(), view.facts().totals),
      plans_(plans_for(view, policy_, determinizer_.state())),
      race_(priors()),
      losses_(plans_.size()),
      scores_(plans_.size()),
      mean_losses_(plans_.size()) {}

std::vector<double> Search::priors() const {
    std::vector<double> losses;
    losses.reserve(plans_.size());
    for (const Plan& plan : plans_)
        losses.push_back(loss_of_doubt * std::min(plan.doubt, most_doubt));
    return losses;
}

std::vector<int> Search::groups(Goal goal) const {
    std::vector<int> numbers(plans_.size());
    if (goal == Goal::best_move) return numbers;
    for (std::size_t i = 0; i < plans_.size(); ++i) {
        const auto first = std::ranges::find(plans_, plans_[i].moves, &Plan::moves);
        numbers[i] = static_cast<int>(first - plans_.begin());
    }
    return numbers;
}

void Search::run(Random random, Goal goal) {
    const std::vector<int> rivals = groups(goal);
    for (std::int64_t samples = 1; goal == Goal::every_choice || !is_settled(); ++samples) {
        try_plans(random);
        const double share = spent(samples);
        if (share >= 1 || (budget_->interrupted && budget_->interrupted())) break;
        if (samples % 4 == 0)
            race_.thin(rivals, first_errors + share * (last_errors - first_errors));
    }
}

void Search::try_plans(Random& random) {
    const Rules& rules = view_->rules();
    RolloutState deal = determinizer_.determinize(random);
    if (view_->phase() == Phase::passing) pass_for_others(*view_, policy_, deal);
    for (const std::size_t i : race_.running()) {
        const Position end = rollout(*view_, policy_, deal, plans_[i]);
        const Scores scores = final_scores(rules, end);
        const double loss = utility_.loss(end, scores);
        scores_[i].add(scores[view_->seat()]);
        mean_losses_[i].add(loss);
        losses_[i] = loss / utility_.scale();
    }
    race_.record(losses_);
}

bool Search::is_settled() const {
    const Move first = plans_[race_.running().front()].first;
    return std::ranges::all_of(race_.running(), [&](auto i) { return plans_[i].first == first; });
}

// The share of the budget that is gone.
double Search::spent(std::int64_t samples) const {
    const double share = budget_->samples
                             ? static_cast<double>(samples) / static_cast<double>(*budget_->samples)
                             : 0;
    if (!budget_->seconds) return share;
    const double elapsed = std::chrono::duration<double>(Clock::now() - start_).count();
    return elapsed >= *budget_->seconds ? 1 : std::max(share, elapsed / *budget_->seconds);
}

Move Search::best_move() const {
    const auto estimate = [&](std::size_t i) { return race_.estimate(i); };
    return plans_[std::ranges::min(race_.running(), {}, estimate)].first;
}

// The plan's card, and the legal cards that it stands for.
Moves Search::equals_of(const Plan& plan) const {
    const Rules& rules = view_->rules();
    const Cards choices = policy_.choices(determinizer_.state());
    Cards equals = 0;
    for (const Card card : Each(rules.to_cards(view_->legal_moves()))) {
        if (stand_in(choices, card) == rules.to_card(plan.first)) equals |= bit(card);
    }
    return rules.to_moves(equals);
}

std::vector<Advice> Search::advice() const {
    std::vector<std::size_t> order(race_.running().begin(), race_.running().end());
    std::ranges::stable_sort(order, {}, [&](std::size_t i) { return mean_losses_[i].mean(); });
    std::vector<Advice> advice;
    for (const std::size_t i : order) {
        const auto add = [&](Moves moves) {
            if (std::ranges::count(advice, moves, &Advice::moves) > 0) return;
            const double cost = mean_losses_[i].mean() - mean_losses_[order.front()].mean();
            advice.push_back({moves, scores_[i].mean(), scores_[i].error(), cost});
        };
        if (view_->phase() == Phase::bidding || view_->owed() > 1) {
            add(plans_[i].moves);
            continue;
        }
        for (const Move move : Each(equals_of(plans_[i]))) add(bit(move));
    }
    return advice;
}

}  // namespace heartless::bot
