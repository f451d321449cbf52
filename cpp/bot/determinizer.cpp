#include "bot/determinizer.hpp"

#include <algorithm>
#include <cmath>
#include <functional>

#include "bot/evidence.hpp"
#include "bot/recall.hpp"

namespace heartless::bot {
namespace {

// The belief's Markov chain needs a long burn-in, so many deals come from each walk. But a walk may
// stay with one reading of the play, so the first ones are short, or a few deals could all mislead.
constexpr int fewest_deals_a_walk = 3;
constexpr int most_deals_a_walk = 24;

// Hindsight keeps one of so many, or more where they surprise it alike. The belief has already read
// much of the same in the plays, so a surprise counts for less than its face.
constexpr int candidates = 3;
constexpr double worth_of_surprise = 0.5;
constexpr double easing = 0.05;  // Of the bar, after each deal that it turns down.

constexpr double odd_one_out = 0.06;

}  // namespace

// The belief reads the history of the play, which an ending lacks.
Determinizer::Determinizer(const View& view, const Policy& policy, const Weights& weights)
    : view_(&view),
      worths_(&policy.worths()),
      sampler_(view),
      hindsight_(policy),
      opponent_model_(table_styles, odd_one_out,
                      all_seats(view.rules().players) & ~seat_bit(view.seat())) {
    const Rules& rules = view.rules();
    std::vector<Play> plays;
    const PerSeat<Stakes> stakes = stakes_in(rules, weights.match, match_so_far(view));
    state_ = recalled(rules, *worths_, view.sight(), [&](RolloutState state, Card card) {
        plays.push_back(Play::of(rules, state, card));
        state.stakes = stakes;
        state.position.capot = view.position().capot;
        state.position.broken |= view.start().broken;
        if (state.position.turn != view.seat()) hindsight_.witness(state, card);
    });
    state_.stakes = stakes;
    if (view.phase() == Phase::play && !view.position().ending)
        belief_.emplace(weights.belief, rules, *worths_, state_, plays, view.seat(),
                        view.suspicions());
    auto odds = odds_of_styles(policy, view.knowledge().history.earlier, opponent_model_.others());
    for (const Seat other : Each(opponent_model_.others())) {
        if (belief_) {
            std::ranges::transform(odds[other], belief_->fit_of_styles(other), odds[other].begin(),
                                   std::multiplies());
        }
        opponent_model_.observe(other, odds[other]);
    }
}

// Rejection sampling: a deal is kept by its odds against a bar, and for certain if it clears that.
PerPlace<Cards> Determinizer::draw(Random& random) {
    const bool has_hindsight = belief_ && hindsight_.has_witnessed();
    if (has_hindsight && std::isinf(bar_)) set_bar(random);
    if (keeps_apart_) left_in_walk_ = 0;
    if (!has_hindsight) return propose(random);
    for (;; bar_ += easing) {
        const PerPlace<Cards> shares = propose(random);
        const double most = bar_ - std::log1p(-fraction(random));
        const double surprise = surprise_at(shares, most);
        if (surprise > most) continue;
        least_surprise_ = std::min(least_surprise_, surprise);
        bar_ = std::max(bar_ - easing * (candidates - 1), least_surprise_);
        return shares;
    }
}

// Many deals that are over the bar are kept too, so about half as many clear it as are wanted.
void Determinizer::set_bar(Random& random) {
    std::array<double, 24> surprises{};
    for (double& surprise : surprises) surprise = surprise_at(propose(random), bar_);
    std::ranges::sort(surprises);
    least_surprise_ = surprises.front();
    bar_ = surprises[surprises.size() / candidates / 2];
}

PerPlace<Cards> Determinizer::propose(Random& random) {
    if (left_in_walk_ == 0) styles_ = opponent_model_.draw(random);
    if (!belief_) return sampler_.draw(random);
    if (left_in_walk_ == 0) {
        const Sampler::Case& chosen = sampler_.draw_case(random);
        belief_->start(chosen.draw(random), chosen.allowed, styles_, random);
        const int more = keeps_apart_ ? 0 : walks_++ / 2;
        left_in_walk_ = std::min(fewest_deals_a_walk + more, most_deals_a_walk);
    }
    --left_in_walk_;
    return belief_->next(random);
}

// It stops adding once it is over `most`.
double Determinizer::surprise_at(const PerPlace<Cards>& shares, double most) {
    double surprise = 0;
    for (const Seat other : Each(opponent_model_.others())) {
        if (surprise > most) break;
        surprise +=
            worth_of_surprise * hindsight_.surprise(other, styles_.of_seat[other], shares[other]);
    }
    return surprise;
}

RolloutState Determinizer::determinize(Random& random) {
    RolloutState state = state_;
    state.owed = 0;
    state.position = sampler_.position_with(draw(random), random);
    if (view_->pasts()) {
        PerSeat<Cards> seen = state.position.taken;
        for (Cards& cards : seen) cards &= ~view_->unseen();
        announce_taken(view_->rules(), *worths_, seen, state);
    }
    state.styles = styles_;
    return state;
}

}  // namespace heartless::bot
