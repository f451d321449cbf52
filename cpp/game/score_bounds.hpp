// What the rules alone say of the scores: how far they can go, and what they can turn on.
#pragma once

#include <algorithm>

#include "game/scoring.hpp"
#include "heartless/score_bounds.hpp"

namespace heartless {

static_assert(field_count<PlayRules>() == 14 && field_count<ScoreRules>() == 19,
              "this sums up the scoring: handle the new field");

// Whether a score can turn on who wins a trick that holds no card with a value, though nobody has
// bid capot.
constexpr bool tricks_count(const Rules& rules) {
    return rules.first_trick_points != 0 || rules.last_trick_points != 0 ||
           rules.no_trick_bonus != 0 || rules.sun;
}

// Likewise in one deal, with its bid.
constexpr bool tricks_count(const Rules& rules, const Position& position) {
    return tricks_count(rules) || position.capot != no_seat;
}

// No deal gives `side_score` a lower or a higher value. A slam is scored as the rules have it, not
// as a match may allow. Under unusual values there may be no deal that reaches a bound.
constexpr ScoreBounds score_bounds(const Rules& rules, Seats side) {
    const int scorers = side_score(rules, {1, 1, 1, 1, 1, 1, 1}, side);
    const int rewards = points_of(rules, rules.rewards);
    const int penalties = rules.penalty_sum + rules.first_trick_points + rules.last_trick_points +
                          std::max(rules.all_three_points, 0);
    ScoreBounds bounds{
        rewards + std::min(rules.all_three_points, 0) - scorers * rules.no_trick_bonus, penalties};

    const int slam = std::max(rules.slam_value, rules.sun_value);
    if (rules.slam == Slam::self) bounds.least = std::min(bounds.least, rewards - slam);
    if (rules.slam == Slam::others) {
        const int grand = rules.grand_slam ? -points_of(rules, rules.bonus_card) : 0;
        bounds.most = std::max(bounds.most, scorers * (slam + grand));
    }
    if (rules.capot_bids) {
        const int failed = capot_points + (rules.count_after_capot ? penalties : 0);
        bounds.most = std::max({bounds.most, failed, scorers * capot_points});
    }
    return bounds;
}

}  // namespace heartless
