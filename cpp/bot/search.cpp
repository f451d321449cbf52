#include "bot/search.hpp"

#include <algorithm>
#include <cstdlib>

#include "bot/last_choice.hpp"

namespace heartless::bot {
namespace {

// These are shares of the points at stake. The policy gives the race its priors. Each unit of
// a plan's doubt is expected to lose this much, and doubt beyond `most_doubt` adds nothing.
constexpr double loss_of_doubt = 0.0035;
constexpr double most_doubt = 16;

// The standard error of such a prior. It grows with the doubt, and with the tricks that have been
// played, since the search infers more from those than the policy can.
constexpr double first_prior_error = 0.011;
constexpr double added_prior_error = 0.05;
constexpr double error_of_doubt = 0.1;

// As a share of what is still to play for.
constexpr double unseen_gap = 0.4;

// A plan stays in the race while it is expected to gain this, divided by the deals of the budget.
constexpr double worth_of_a_search = 0.14;
constexpr int deals_between_thinnings = 4;

// Losses have long tails, so a few deals can seem to settle what they do not. No plan is dropped
// before this share of the budget is spent.
constexpr double share_before_thinning = 0.04;

// As a share of all the points.
double still_to_play_for(const Policy& policy, const RolloutState& state) {
    constexpr double least = 0.1;
    const Rules& rules = policy.rules();
    if (tricks_count(rules, state.position)) return 1;
    for (Seat seat = 0; seat < rules.players; ++seat) {
        if (may_sweep(rules, state, seat)) return 1;
    }
    int worth = 0;
    for (const Card card : Each(state.live | state.position.on_table))
        worth += std::abs(policy.worths().card[card]);
    return std::max(1.0 * worth / Worths::whole, least);
}

}  // namespace

Search::Search(const View& view, const Budget& budget, const Weights& weights, Random random)
    : view_(&view),
      budget_(&budget),
      weights_(&weights),
      random_(random),
      policy_(view.rules(), weights.policy),
      determinizer_(view, policy_, weights),
      utility_(view.rules(), weights.match, view.seat(), match_so_far(view)),
      stake_(utility_.scale() * utility_.leverage()),
      plans_(plans_for(view, policy_, determinizer_.state(), determinizer_.opponent_model())) {}

Move Search::best_move() {
    const Moves beaten = beaten_moves();
    std::erase_if(plans_, [&](const Plan& plan) { return contains(beaten, plan.choice.front()); });
    Race race = start_race();
    const auto move_of = [&](std::size_t plan) { return plans_[plan].choice.front(); };
    const auto is_open = [&] {
        return std::ranges::count(race.running(), move_of(race.running().front()), move_of) <
               std::ssize(race.running());
    };
    while (is_open()) {
        try_plans(race);
        const double share = spent();
        if (must_stop(share)) break;
        if (share < share_before_thinning || samples_ % deals_between_thinnings != 0) continue;
        // A pass is searched again for each of its cards.
        const double deals = static_cast<double>(samples_) / share;
        race.thin(deals * (1 - share),
                  stake_ * worth_of_a_search * std::max(view_->owed(), 1) / deals);
    }
    // To play the lowest of equal cards every time would tell the others what the seat lacks.
    const std::vector<Choice> equals = equals_of(plans_[race.leader()]);
    return equals[random_.below(static_cast<int>(equals.size()))].front();
}

// The proofs get at most half of the time, so that some is left for rollouts.
Moves Search::beaten_moves() const {
    if (view_->phase() != Phase::play) return 0;
    return view_->rules().to_moves(beaten_cards(*view_, determinizer_.sampler(), policy_.worths(),
                                                utility_, policy_.choices(determinizer_.state()),
                                                random_,
                                                [this] { return must_stop(2 * spent()); }));
}

Race Search::start_race() const {
    const double played = 1.0 * view_->position().tricks_played / view_->rules().hand_size;
    const double error = stake_ * (first_prior_error + added_prior_error * played);
    std::vector<Guess> priors;
    for (const Plan& plan : plans_) {
        const double doubt = std::min(plan.doubt, most_doubt);
        const double own_error = error * (1 + error_of_doubt * doubt);
        priors.push_back({stake_ * loss_of_doubt * doubt, own_error * own_error});
    }
    return {std::move(priors),
            stake_ * unseen_gap * still_to_play_for(policy_, determinizer_.state())};
}

// The seat itself plays the policy's best cards. The others draw by its odds.
Sample Search::next_sample() {
    Sample sample{determinizer_.determinize(random_), Noise(random_)};
    sample.deal.cashed = 0;
    sample.noise.softness.fill(1);
    sample.noise.softness[view_->seat()] = 0;
    if (view_->phase() == Phase::passing) {
        const Seats others = all_seats(view_->rules().players) & ~seat_bit(view_->seat());
        finish_passes(others, policy_, sample.noise, sample.deal);
    }
    ++samples_;
    return sample;
}

void Search::try_plans(Race& race) {
    const Sample sample = next_sample();
    std::vector<double> losses(plans_.size());
    for (const std::size_t plan : race.running()) {
        RolloutState deal = after_choice(*view_, policy_, sample.deal, plans_[plan].choice);
        policy_.roll_out(deal, sample.noise);
        losses[plan] = utility_.loss(deal.position, final_scores(view_->rules(), deal.position));
    }
    race.record(losses);
}

bool Search::must_stop(double share) const {
    return share >= 1 || (budget_->interrupted && budget_->interrupted());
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
    const Cards cards = policy_.equals(determinizer_.state(), rules.to_card(plan.choice.front()));
    std::vector<Choice> equals;
    for (const Move move : Each(rules.to_moves(cards))) equals.push_back({move});
    return equals;
}

}  // namespace heartless::bot
