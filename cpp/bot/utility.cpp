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

// A point for an opponent helps a seat by 1 on average. It is a rival above the first of these, and
// is spared below the second.
constexpr double rivals_help = 1.12;
constexpr double spared_help = 0.6;

// What a seat's total grows by in a deal, slams and rewards aside.
double usual_score(const Rules& rules) {
    return static_cast<double>(points_at_stake(rules)) * count(rules.pool_of(0)) / rules.players;
}

bool finds_a_loser(const Rules& rules) { return rules.target_loses && rules.length == 0; }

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

}  // namespace

int points_at_stake(const Rules& rules) {
    const int cards = rules.penalty_sum - points_of(rules, rules.rewards);
    return std::max(1, cards + rules.first_trick_points + rules.last_trick_points);
}

double chance_to_win(const Rules& rules, const MatchWeights& weights, const ScoreSheet& sheet,
                     Seat seat) {
    const double side = count(rules.side_of(seat));
    if (is_over(rules, sheet)) {
        const Seats winners = winners_of(rules, sheet);
        if (!has_seat(winners, seat)) return 0;
        return finds_a_loser(rules) ? 1 : side / count(winners);
    }
    const double spread = spread_of(rules, weights, sheet) * (finds_a_loser(rules) ? -1 : 1);
    const double own = mean_of(sheet.totals, rules.side_of(seat));
    double odds = 0;
    for (Seat any = 0; any < rules.players; ++any) {
        odds += std::exp((own - mean_of(sheet.totals, rules.side_of(any))) / spread);
    }
    return finds_a_loser(rules) ? 1 - side / odds : side / odds;
}

// Either way leaves the same gaps between the totals, and charging the others brings the end
// nearer. That suits only a seat that then leads. Where it ends the match this is exact, and before
// that it does not hang on a fitted estimate, so a player can foresee it.
Slam preferred_slam(const Rules& rules, const Scores& charged, Seat maker) {
    return has_seat(seats_ahead(rules, charged), maker) ? Slam::others : Slam::self;
}

MatchSoFar match_so_far(const Rules& rules, const std::optional<Scores>& totals,
                        std::optional<int> deals_left) {
    MatchSoFar match{opening_sheet(rules, totals.value_or(Scores{})),
                     totals && (rules.length == 0 || deals_left)};
    // The totals give a fair idea. A slam may count like several deals, so this one is never taken
    // for the last on a guess.
    const double guess = mean_of(match.sheet.totals, all_seats(rules.players)) / usual_score(rules);
    match.sheet.deals =
        deals_left
            ? rules.length - *deals_left
            : static_cast<int>(std::clamp(guess + 0.5, 0.0, std::max(rules.length - 2., 0.)));
    return match;
}

Utility::Utility(const Rules& rules, const MatchWeights& weights, Seat seat,
                 const MatchSoFar& match)
    : rules_(&rules),
      weights_(weights),
      seat_(seat),
      scale_(points_at_stake(rules)),
      sheet_(match.sheet) {
    if (!match.counts) return;
    ScoreSheet ahead;
    for (const Seat own : Each(rules.side_of(seat))) ahead.totals[own] = -1;
    const double gain =
        chance_to_win(rules, weights, ahead, seat) - chance_to_win(rules, weights, {}, seat);
    points_for_a_win_ =
        std::min(-margin(rules, ahead.totals, seat) / gain, most_for_a_win * scale_);
}

double Utility::loss(const Position& end, const Scores& scores) const {
    if (points_for_a_win_ == 0) return margin(*rules_, scores, seat_);
    return mixed_loss(scores, chance_of_match(end, scores));
}

double Utility::loss(const Scores& scores) const {
    if (points_for_a_win_ == 0) return margin(*rules_, scores, seat_);
    return mixed_loss(scores, chance_after(scores));
}

double Utility::mixed_loss(const Scores& scores, double chance_of_match) const {
    return margin_weight * margin(*rules_, scores, seat_) -
           (1 - margin_weight) * points_for_a_win_ * chance_of_match;
}

double Utility::chance_after(const Scores& scores) const {
    return chance_to_win(*rules_, weights_, after_deal(*rules_, sheet_, scores), seat_);
}

double Utility::chance_of_match(const Position& end, const Scores& scores) const {
    const Rules& rules = *rules_;
    const Seat maker = slam_maker(rules, end);
    if (maker == no_seat) return chance_after(scores);
    Slam way = way_to_score(rules, sheet_, end);
    if (rules.slam_choice == SlamChoice::maker) {
        const Scores charges = slam_scores(rules, end, maker, Slam::others);
        way = preferred_slam(rules, after_deal(rules, sheet_, charges).totals, maker);
    }
    return chance_after(slam_scores(rules, end, maker, way));
}

// The victim takes half of the points, and all share the rest.
double Utility::loss_if_hit(Seat victim) const {
    Scores scores{};
    charge(scores, all_seats(rules_->players), static_cast<int>(usual_score(*rules_) / 2));
    charge(scores, rules_->pool_of(victim), (scale_ + 1) / 2);
    return mixed_loss(scores, chance_after(scores));
}

double Utility::loss_if_others_are_hit() const {
    const Seats others = all_seats(rules_->players) & ~rules_->side_of(seat_);
    double sum = 0;
    for (const Seat other : Each(others)) sum += loss_if_hit(other);
    return sum / count(others);
}

double Utility::leverage() const {
    if (points_for_a_win_ == 0) return 1;
    const int hit = (scale_ + 1) / 2;
    const double in_points = 1.0 * hit * count(rules_->pool_of(0)) / count(rules_->side_of(0));
    return std::max((loss_if_hit(seat_) - loss_if_others_are_hit()) / in_points, margin_weight);
}

Stakes::End Utility::end_in_sight() const {
    using enum Stakes::End;
    const Rules& rules = *rules_;
    if (rules.length != 0) return sheet_.deals + 1 == rules.length ? certain : far;
    if (sheet_.target_reached) return certain;
    const int room = rules.target - sheet_.totals[seat_];
    if (room <= scale_) return 2 * room <= scale_ ? by_any_points : by_own_points;
    const int most = std::ranges::max(std::span(sheet_.totals).first(rules.players));
    return rules.target - most <= scale_ ? by_another : far;
}

Stakes Utility::stakes() const {
    if (points_for_a_win_ == 0) return {};
    const Rules& rules = *rules_;
    // As a multiple of a fair share of the chances to win, or of those to lose.
    const double fair = 1.0 * count(rules.side_of(seat_)) / rules.players;
    const double chance = chance_to_win(rules, weights_, sheet_, seat_);
    const double shares = finds_a_loser(rules) ? fair / std::max(1 - chance, 1e-9) : chance / fair;
    const int step = (shares > 0.15) + (shares > 0.6) + (shares > 1.5) + (shares > 2.6);
    Stakes stakes{static_cast<std::uint8_t>((step + 3) % Stakes::outlooks), end_in_sight()};

    const double own = loss_if_hit(seat_);
    const double usual_help = own - loss_if_others_are_hit();
    for (const Seat other : Each(all_seats(rules.players) & ~rules.side_of(seat_))) {
        const double help = own - loss_if_hit(other);
        if (help > rivals_help * usual_help) stakes.rivals |= seat_bit(other);
        if (help < spared_help * usual_help) stakes.spared |= seat_bit(other);
    }
    return stakes;
}

PerSeat<Stakes> stakes_in(const Rules& rules, const MatchWeights& weights,
                          const MatchSoFar& match) {
    PerSeat<Stakes> stakes{};
    for (Seat seat = 0; seat < rules.players && match.counts; ++seat)
        stakes[seat] = Utility(rules, weights, seat, match).stakes();
    return stakes;
}

}  // namespace heartless::bot
