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

double mean_of(const Scores& scores, Seats seats) {
    int sum = 0;
    for (const Seat seat : Each(seats)) sum += scores[seat];
    return sum / static_cast<double>(count(seats));
}

}  // namespace

int points_at_stake(const Rules& rules) {
    const int cards = points_of(rules, rules.penalties) - points_of(rules, rules.rewards);
    return std::max(1, cards + rules.first_trick_points + rules.last_trick_points);
}

double margin(const Rules& rules, const Scores& scores, Seat seat) {
    return mean_of(scores, rules.side_of(seat)) - mean_of(scores, all_seats(rules.players));
}

// The target does not end a match of a fixed length, in which every deal is played for its margin.
Utility::Utility(const Rules& rules, Seat seat, const std::optional<Scores>& totals)
    : rules_(&rules), seat_(seat), scale_(points_at_stake(rules)) {
    const int most = scale_ + std::max(rules.all_three_points, 0) +
                     (rules.capot_bids ? capot_points : 0) + (rules.sun ? rules.slam_worth : 0);
    if (totals && rules.length == 0 && std::ranges::max(*totals) + most >= rules.target) {
        sheet_ = opening_sheet(rules, *totals);
    }
}

double Utility::loss(const Position& end, const Scores& scores) const {
    const double behind = margin(*rules_, scores, seat_);
    if (!sheet_) return behind;
    const ScoreSheet next = after_deal(*rules_, *sheet_, match_scores(*sheet_, end, scores));
    return margin_weight * behind - match_weight * scale_ * chance_to_win(next, seat_);
}

// A slam's maker that may choose how it is scored takes the way that suits it.
Scores Utility::match_scores(const ScoreSheet& sheet, const Position& end,
                             const Scores& scores) const {
    const Seat maker = slam_maker(*rules_, end);
    if (maker == no_seat) return scores;
    const Slam way = way_to_score(*rules_, sheet, end);
    const Scores usual = slam_scores(*rules_, end, maker, way);
    if (rules_->slam_choice != SlamChoice::maker) return usual;
    const Scores other =
        slam_scores(*rules_, end, maker, way == Slam::self ? Slam::others : Slam::self);
    const auto chance = [&](const Scores& chosen) {
        return chance_to_win(after_deal(*rules_, sheet, chosen), maker);
    };
    return chance(other) > chance(usual) ? other : usual;
}

// Exact if the match is over, and a tie is shared. Before the target it is a logistic estimate,
// which is softer the more deals are left.
double Utility::chance_to_win(const ScoreSheet& sheet, Seat seat) const {
    const Rules& rules = *rules_;
    const double side = count(rules.side_of(seat));
    if (sheet.target_reached) {
        const Seats winners = winners_of(rules, sheet);
        if (!has_seat(winners, seat)) return 0;
        return rules.target_loses ? 1 : side / count(winners);
    }
    const auto totals = std::span(sheet.totals).first(rules.players);
    const int least = std::ranges::min(totals);
    const int most = std::ranges::max(totals);
    const double deals_left =
        1 + static_cast<double>(rules.target - most) * rules.players / (2 * scale_);
    const double spread = deal_spread * scale_ * std::sqrt(deals_left);
    const auto odds = [&](Seat any) {
        const double total = mean_of(sheet.totals, rules.side_of(any));
        return std::exp((rules.target_loses ? total - most : least - total) / spread);
    };
    double sum = 0;
    for (Seat any = 0; any < rules.players; ++any) sum += odds(any);
    const double share = side * odds(seat) / sum;
    return rules.target_loses ? 1 - share : share;
}

}  // namespace heartless::bot
