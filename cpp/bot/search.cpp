#include "bot/search.hpp"

#include <algorithm>

#include "bot/last_choice.hpp"
#include "bot/weights.hpp"

namespace heartless::bot {
namespace {

// The policy gives the race its priors. Each unit of a plan's doubt is expected to lose this share
// of the points at stake, and doubt beyond `most_doubt` adds nothing.
constexpr double loss_of_doubt = 0.003;
constexpr double most_doubt = 8;

// The standard error of those priors. It is smaller for a pass, where rollouts find less that the
// policy has missed.
constexpr double passing_prior_error = 0.01;
constexpr double playing_prior_error = 0.02;

// A plan is dropped once it is so many standard errors behind another. The number falls from the
// first to the last as the budget is spent.
constexpr double first_errors = 2.5;
constexpr double last_errors = 0.5;

// A card that is proven worse costs something, even if no sample has shown it.
constexpr double least_cost = 0.001;

// Rollouts end in a slam more often than real deals do, and most of all in one by the seat that is
// advised. So in a forecast such a rollout counts for only so much. docs/internals/bot.md has the
// fit.
constexpr double own_slam_weight = 0.5;
constexpr double other_slam_weight = 0.75;

// The chance of a match is fitted to players who play each deal for points. Equals turn on the
// leader, so a lead must be a fifth larger to be as safe. This is the log of that factor.
constexpr double equals_extra_spread = 0.2;

MatchWeights match_weights_among(Others others) {
    MatchWeights weights = fitted_weights().match;
    if (others == Others::equals) weights.front() += equals_extra_spread;
    return weights;
}

}  // namespace

Search::Search(const View& view, const Budget& budget, Others others, Random random)
    : view_(&view),
      budget_(&budget),
      others_(others),
      random_(random),
      policy_(view.rules(), fitted_weights().policy),
      determinizer_(view, policy_.worths(), fitted_weights().belief, others),
      utility_(view.rules(), match_weights_among(others), view.seat(), view.knowledge().totals),
      plans_(plans_for(view, policy_, determinizer_.state(), determinizer_.opponent_model())) {}

Move Search::best_move() {
    if (const auto move = dominant_move()) return *move;
    Race race = start_race();
    const auto move_of = [&](std::size_t plan) { return plans_[plan].choice.front(); };
    const auto is_open = [&] {
        return std::ranges::count(race.running(), move_of(race.running().front()), move_of) <
               std::ssize(race.running());
    };
    const std::vector<int> one_group(plans_.size());
    while (is_open()) {
        try_plans(race, nullptr);
        if (!goes_on(race, one_group)) break;
    }
    return move_of(race.leader());
}

std::vector<Advice> Search::advice(const std::vector<Choice>& passes) {
    // The bot's own passes are listed from low to high, so they must be tried in that order.
    for (Plan& plan : plans_) std::ranges::sort(plan.choice);
    const bool may_attempt_moon = std::ranges::any_of(plans_, &Plan::attempts_moon);
    for (const Choice& pass : passes) {
        if (std::ranges::count(plans_, pass, &Plan::choice) > 0) continue;
        plans_.push_back({pass, false, 0});
        if (may_attempt_moon) plans_.push_back({pass, true, most_doubt});
    }
    std::vector<int> groups;
    groups.reserve(plans_.size());
    for (const Plan& plan : plans_) {
        const auto first = std::ranges::find(plans_, plan.choice, &Plan::choice);
        groups.push_back(static_cast<int>(first - plans_.begin()));
    }

    const auto dominant = dominant_move();
    Race race = start_race();
    key_cards_ = key_cards(*view_);
    std::vector<Outcomes> by_plan(plans_.size());
    for (Outcomes& outcomes : by_plan) outcomes.takes.resize(key_cards_.size());
    do {
        try_plans(race, &by_plan);
    } while (goes_on(race, groups));

    std::vector<std::size_t> order(race.running().begin(), race.running().end());
    const auto is_beaten = [&](std::size_t plan) {
        return dominant && plans_[plan].choice.front() != *dominant;
    };
    std::ranges::stable_sort(order, {}, [&](std::size_t plan) {
        return std::pair(is_beaten(plan), by_plan[plan].loss.mean());
    });
    std::vector<Advice> advice;
    for (const std::size_t plan : order) {
        const Outcomes& outcomes = by_plan[plan];
        const double cost = std::max(outcomes.loss.mean() - by_plan[order.front()].loss.mean(),
                                     is_beaten(plan) ? least_cost : 0);
        for (const Choice& choice : equals_of(plans_[plan])) {
            if (std::ranges::count(advice, choice, &Advice::choice) > 0) continue;
            advice.push_back({choice, outcomes.score.mean(), outcomes.score.error(), cost,
                              race.error(plan, order.front()) * utility_.scale(),
                              chances_in(outcomes)});
        }
    }
    return advice;
}

// The proof of a dominant card gets at most half of the time, so that some is left for rollouts.
std::optional<Move> Search::dominant_move() const {
    const auto card = dominant_card(*view_, determinizer_.sampler(), utility_, random_,
                                    [this] { return spent() > 0.5; });
    return card ? std::optional(view_->rules().to_move(*card)) : std::nullopt;
}

Race Search::start_race() const {
    std::vector<double> losses;
    losses.reserve(plans_.size());
    for (const Plan& plan : plans_)
        losses.push_back(loss_of_doubt * std::min(plan.doubt, most_doubt));
    const bool passes = view_->phase() == Phase::passing;
    return {std::move(losses), passes ? passing_prior_error : playing_prior_error};
}

// The seat itself plays the policy's best cards. So do equals, and strangers draw by its odds.
void Search::try_plans(Race& race, std::vector<Outcomes>* by_plan) {
    RolloutState deal = determinizer_.determinize(random_);
    Noise noise(random_);
    noise.softness.fill(others_ == Others::equals ? 0 : 1);
    noise.softness[view_->seat()] = 0;
    if (view_->phase() == Phase::passing) pass_for_others(*view_, policy_, noise, deal);
    std::vector<double> losses(plans_.size());
    for (const std::size_t plan : race.running()) {
        const Position end = rollout(*view_, policy_, noise, deal, plans_[plan]);
        const Scores scores = final_scores(view_->rules(), end);
        const double loss = utility_.loss(end, scores);
        if (by_plan != nullptr) note((*by_plan)[plan], end, scores, loss);
        losses[plan] = loss / utility_.scale();
    }
    race.record(losses);
    ++samples_;
}

void Search::note(Outcomes& outcomes, const Position& end, const Scores& scores,
                  double loss) const {
    const Rules& rules = view_->rules();
    const Seat seat = view_->seat();
    Seat maker = slam_maker(rules, end);
    double weight = 1;
    // An ending has no history to misread.
    if (maker != no_seat && !end.ending) {
        weight = has_seat(rules.side_of(seat), maker) ? own_slam_weight : other_slam_weight;
    }
    if (end.capot != no_seat && took_every_trick(rules, end, end.capot)) maker = end.capot;
    const Cards pile = pile_of(rules, end, seat);
    outcomes.loss.add(loss);
    outcomes.score.add(scores[seat], weight);
    outcomes.queen.add(contains(pile, queen_of_spades), weight);
    outcomes.slam.add(maker != no_seat && has_seat(rules.pool_of(seat), maker), weight);
    outcomes.slam_against.add(maker != no_seat && !has_seat(rules.side_of(seat), maker), weight);
    outcomes.match.add(utility_.chance_of_match(end, scores), weight);
    for (std::size_t i = 0; i < key_cards_.size(); ++i) {
        outcomes.takes[i].add(contains(pile, key_cards_[i]), weight);
    }
}

Chances Search::chances_in(const Outcomes& outcomes) const {
    Chances chances{outcomes.queen.mean(),
                    outcomes.slam.mean(),
                    outcomes.slam_against.mean(),
                    outcomes.match.mean(),
                    {}};
    for (std::size_t i = 0; i < key_cards_.size(); ++i) {
        chances.takes.emplace_back(view_->rules().to_move(key_cards_[i]), outcomes.takes[i].mean());
    }
    return chances;
}

bool Search::goes_on(Race& race, std::span<const int> groups) {
    const double share = spent();
    if (share >= 1 || (budget_->interrupted && budget_->interrupted())) return false;
    if (samples_ % 4 == 0) race.thin(groups, first_errors + share * (last_errors - first_errors));
    return true;
}

// The share of the budget that is gone.
double Search::spent() const {
    const double share =
        budget_->samples ? static_cast<double>(samples_) / static_cast<double>(*budget_->samples)
                         : 0;
    if (!budget_->seconds) return share;
    const double elapsed = std::chrono::duration<double>(Clock::now() - start_).count();
    return elapsed >= *budget_->seconds ? 1 : std::max(share, elapsed / *budget_->seconds);
}

// A plan of one card stands for the legal cards that are equal to it.
std::vector<Choice> Search::equals_of(const Plan& plan) const {
    if (view_->phase() == Phase::bidding || plan.choice.size() > 1) return {plan.choice};
    const Rules& rules = view_->rules();
    const Cards distinct = policy_.choices(determinizer_.state());
    std::vector<Choice> equals;
    for (const Move move : Each(view_->legal_moves())) {
        if (stand_in(distinct, rules.to_card(move)) == rules.to_card(plan.choice.front())) {
            equals.push_back({move});
        }
    }
    return equals;
}

}  // namespace heartless::bot
