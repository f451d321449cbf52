#include "bot/utility.hpp"

#include <algorithm>
#include <cmath>
#include <span>

namespace heartless::bot {
namespace {

// Near the end of a match, losing it counts as this many deals' points, and the margin this much.
constexpr double match_weight = 2;
constexpr double margin_weight = 0.1;

// The spread of one seat's score in one deal, as a share of the points at stake.
constexpr double deal_spread = 0.25;

}  // namespace

int points_at_stake(const Rules& rules) {
    const int cards = points_of(rules, rules.penalties) - points_of(rules, rules.rewards);
    return std::max(1, cards + rules.first_trick_points + rules.last_trick_points);
}

double margin(const Rules& rules, const Scores& scores, Seat seat) {
    return scores[seat] -
           side_score(scores, all_seats(rules.players)) / static_cast<double>(rules.players);
}

Utility::Utility(const Rules& rules, Seat seat, const std::optional<Scores>& totals)
    : rules_(&rules), seat_(seat), scale_(points_at_stake(rules)) {
    const int most = scale_ + rules.all_three_points + (rules.capot_bids ? capot_points : 0);
    if (totals && std::ranges::max(*totals) + most >= rules.target) totals_ = totals;
}

double Utility::loss(const Position& end, const Scores& scores) const {
    const double behind = margin(*rules_, scores, seat_);
    if (!totals_) return behind;
    // The two ways to score a slam differ by the same amount for everyone.
    int shift = 0;
    if (const Seat maker = slam_maker(*rules_, end); maker != no_seat && rules_->slam_choice) {
        const int other_way = rules_->slam == Slam::self ? rules_->slam_worth : -rules_->slam_worth;
        if (chance_to_win(scores, maker, other_way) > chance_to_win(scores, maker)) {
            shift = other_way;
        }
    }
    return margin_weight * behind - match_weight * scale_ * chance_to_win(scores, seat_, shift);
}

// Exact if the match is over. If not, a logistic estimate, which is softer the more deals are left.
double Utility::chance_to_win(const Scores& scores, Seat seat, int shift) const {
    Scores all{};
    const auto totals = std::span(all).first(rules_->players);
    for (Seat any = 0; any < rules_->players; ++any) {
        totals[any] = totals_.value_or(Scores{})[any] + scores[any] + shift;
    }
    const int least = std::ranges::min(totals);
    const int most = std::ranges::max(totals);
    if (most >= rules_->target) {
        if (rules_->target_loses) return totals[seat] < rules_->target ? 1 : 0;
        return totals[seat] == least ? 1 / static_cast<double>(std::ranges::count(totals, least))
                                     : 0;
    }
    const double deals_left =
        1 + static_cast<double>(rules_->target - most) * rules_->players / (2 * scale_);
    const double spread = deal_spread * scale_ * std::sqrt(deals_left);
    const auto odds = [&](int total) {
        return std::exp((rules_->target_loses ? total - most : least - total) / spread);
    };
    double sum = 0;
    for (const int total : totals) sum += odds(total);
    const double share = odds(totals[seat]) / sum;
    return rules_->target_loses ? 1 - share : share;
}

}  // namespace heartless::bot
