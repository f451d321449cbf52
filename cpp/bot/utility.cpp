#include "bot/utility.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <span>

namespace heartless::bot {
namespace {

// In a match the margin keeps this much of its weight, so that a bot that is sure to win or to lose
// still plays well.
constexpr double margin_weight = 0.1;

// The most that winning the match is worth, as a multiple of one deal's points. It matters only in
// a match so long that one deal hardly changes the chance of winning.
constexpr double most_for_a_win = 1000;

double mean_of(const Scores& scores, Seats seats) {
    int sum = 0;
    for (const Seat seat : Each(seats)) sum += scores[seat];
    return sum / static_cast<double>(count(seats));
}

// What a seat's total grows by in a deal, slams and rewards aside.
double usual_score(const Rules& rules) {
    return static_cast<double>(points_at_stake(rules)) * count(rules.pool_of(0)) / rules.players;
}

// The lead that makes one side e times as likely to win as another.
double spread_of(const Rules& rules, const MatchWeights& weights, const ScoreSheet& sheet) {
    const int most = std::ranges::max(std::span(sheet.totals).first(rules.players));
    const double deals_left = rules.length != 0
                                  ? rules.length - sheet.deals
                                  : std::max(rules.target - most, 0) / usual_score(rules);
    const MatchWeights inputs{1,
                              std::log(deals_left + 1),
                              std::log(rules.players / 4.0),
                              rules.partners == Partners::separate ? 1.0 : 0,
                              rules.partners == Partners::pooled ? 1.0 : 0,
                              rules.slam == Slam::others ? 1.0 : 0,
                              rules.slam == Slam::self ? 1.0 : 0,
                              rules.target_loses ? 1.0 : 0,
                              rules.length != 0 ? 1.0 : 0};
    return points_at_stake(rules) *
           std::exp(std::inner_product(inputs.begin(), inputs.end(), weights.begin(), 0.0));
}

// A view does not say how many deals have been played, but the totals give a fair idea. A slam
// may count like several deals, so this one is never taken for the last on a guess.
ScoreSheet sheet_of(const Rules& rules, const Scores& totals) {
    ScoreSheet sheet = opening_sheet(rules, totals);
    const double deals = mean_of(totals, all_seats(rules.players)) / usual_score(rules);
    sheet.deals = static_cast<int>(std::clamp(deals + 0.5, 0.0, std::max(rules.length - 2.0, 0.0)));
    return sheet;
}

}  // namespace

int points_at_stake(const Rules& rules) {
    const int cards = rules.penalty_sum - points_of(rules, rules.rewards);
    return std::max(1, cards + rules.first_trick_points + rules.last_trick_points);
}

double margin(const Rules& rules, const Scores& scores, Seat seat) {
    return mean_of(scores, rules.side_of(seat)) - mean_of(scores, all_seats(rules.players));
}

double chance_to_win(const Rules& rules, const MatchWeights& weights, const ScoreSheet& sheet,
                     Seat seat) {
    const double side = count(rules.side_of(seat));
    const bool finds_a_loser = rules.target_loses && rules.length == 0;
    if (is_over(rules, sheet)) {
        const Seats winners = winners_of(rules, sheet);
        if (!has_seat(winners, seat)) return 0;
        return finds_a_loser ? 1 : side / count(winners);
    }
    const double spread = spread_of(rules, weights, sheet) * (finds_a_loser ? -1 : 1);
    const double own = mean_of(sheet.totals, rules.side_of(seat));
    double odds = 0;
    for (Seat any = 0; any < rules.players; ++any) {
        odds += std::exp((own - mean_of(sheet.totals, rules.side_of(any))) / spread);
    }
    return finds_a_loser ? 1 - side / odds : side / odds;
}

// Either way leaves the same gaps between the totals, and charging the others brings the end
// nearer. That suits only a seat that then leads. Where it ends the match this is exact, and before
// that it does not hang on a fitted estimate, so a player can foresee it.
Slam preferred_slam(const Rules& rules, const Scores& charged, Seat maker) {
    return has_seat(seats_ahead(rules, charged), maker) ? Slam::others : Slam::self;
}

Utility::Utility(const Rules& rules, const MatchWeights& weights, Seat seat,
                 const std::optional<Scores>& totals)
    : rules_(&rules),
      weights_(weights),
      seat_(seat),
      scale_(points_at_stake(rules)),
      sheet_(sheet_of(rules, totals.value_or(Scores{}))) {
    if (!plays_for_match(rules, totals.has_value())) return;
    ScoreSheet ahead;
    for (const Seat own : Each(rules.side_of(seat))) ahead.totals[own] = -1;
    const double gain =
        chance_to_win(rules, weights, ahead, seat) - chance_to_win(rules, weights, {}, seat);
    points_for_a_win_ =
        std::min(-margin(rules, ahead.totals, seat) / gain, most_for_a_win * scale_);
}

double Utility::loss(const Position& end, const Scores& scores) const {
    const double behind = margin(*rules_, scores, seat_);
    if (points_for_a_win_ == 0) return behind;
    return margin_weight * behind -
           (1 - margin_weight) * points_for_a_win_ * chance_of_match(end, scores);
}

double Utility::chance_of_match(const Position& end, const Scores& scores) const {
    const Rules& rules = *rules_;
    const auto chance = [&](const Scores& counted) {
        return chance_to_win(rules, weights_, after_deal(rules, sheet_, counted), seat_);
    };
    const Seat maker = slam_maker(rules, end);
    if (maker == no_seat) return chance(scores);
    Slam way = way_to_score(rules, sheet_, end);
    if (rules.slam_choice == SlamChoice::maker) {
        const Scores charges = slam_scores(rules, end, maker, Slam::others);
        way = preferred_slam(rules, after_deal(rules, sheet_, charges).totals, maker);
    }
    return chance(slam_scores(rules, end, maker, way));
}

}  // namespace heartless::bot
