// The bot's utility function: what the end of a deal is worth to one seat.
#pragma once

#include <array>
#include <optional>

#include "game/match.hpp"

namespace heartless::bot {

// The points that a deal usually hands out, and at least 1: the scale of a game.
int points_at_stake(const Rules& rules);

// The seat's score less the table's mean, so that a slam is worth the same however it is scored.
// With partners it is the mean of the pair's two.
double margin(const Rules& rules, const Scores& scores, Seat seat);

// The weights of a regression for the spread: how far the totals may yet move, given the rules and
// the deals that are left.
using MatchWeights = std::array<double, 9>;

// Exact if the match is over, and a tie is shared. Before that it is a fitted logistic estimate.
double chance_to_win(const Rules& rules, const MatchWeights& weights, const ScoreSheet& sheet,
                     Seat seat);

// How a slam's maker scores it where it may choose. `charged` are the totals if it charges the
// others.
Slam preferred_slam(const Rules& rules, const Scores& charged, Seat maker);

// A match of fixed length is played for points, since its last deal cannot be told for sure.
inline bool plays_for_match(const Rules& rules, bool has_totals) {
    return has_totals && rules.length == 0;
}

class Utility {
public:
    // Keeps a reference to `rules`.
    Utility(const Rules& rules, const MatchWeights& weights, Seat seat,
            const std::optional<Scores>& totals);

    // In points, and less is better. Without totals it is the margin. With them it is mostly the
    // chance of losing the match, on a scale on which a point at level totals is still a point.
    double loss(const Position& end, const Scores& scores) const;

    // Without totals, as if this were the first deal.
    double chance_of_match(const Position& end, const Scores& scores) const;

    int scale() const { return scale_; }

private:
    const Rules* rules_;
    MatchWeights weights_;
    Seat seat_;
    int scale_;
    ScoreSheet sheet_;
    double points_for_a_win_ = 0;  // Zero if the deal is played for its margin alone.
};

}  // namespace heartless::bot
