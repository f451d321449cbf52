// The bot's utility function: what the end of a deal is worth to one seat.
#pragma once

#include <array>
#include <optional>

#include "bot/stakes.hpp"
#include "game/match.hpp"
#include "game/view.hpp"

namespace heartless::bot {

// The points that a deal usually hands out, and at least 1: the scale of a game.
int points_at_stake(const Rules& rules);

template <typename Score>
double mean_of(const PerSeat<Score>& scores, Seats seats) {
    Score sum = 0;
    for (const Seat seat : Each(seats)) sum += scores[seat];
    return sum / static_cast<double>(count(seats));
}

// The seat's score less the table's mean, so that a slam is worth the same however it is scored.
// With partners it is the mean of the pair's two.
template <typename Score>
double margin(const Rules& rules, const PerSeat<Score>& scores, Seat seat) {
    return mean_of(scores, rules.side_of(seat)) - mean_of(scores, all_seats(rules.players));
}

// The weights of a regression for the spread: how far the totals may yet move, given the rules and
// the deals that are left.
using MatchWeights = std::array<double, 9>;

// Exact if the match is over, and a tie is shared. Before that it is a fitted logistic estimate.
double chance_to_win(const Rules& rules, const MatchWeights& weights, const ScoreSheet& sheet,
                     Seat seat);

// How a slam's maker scores it where it may choose. `charged` are the totals if it charges the
// others.
Slam preferred_slam(const Rules& rules, const Scores& charged, Seat maker);

// Where the match stands before a deal.
struct MatchSoFar {
    ScoreSheet sheet;
    bool counts = false;  // If not, the deal is played for points, and `sheet` is a guess.
};

// A match of fixed length counts only if it is known how many deals are left.
MatchSoFar match_so_far(const Rules& rules, const std::optional<Scores>& totals,
                        std::optional<int> deals_left);
inline MatchSoFar match_so_far(const View& view) {
    return match_so_far(view.rules(), view.knowledge().totals, view.knowledge().history.deals_left);
}

class Utility {
public:
    // Keeps a reference to `rules`.
    Utility(const Rules& rules, const MatchWeights& weights, Seat seat, const MatchSoFar& match);

    // In points, and less is better. Without totals it is the margin. With them it is mostly the
    // chance of losing the match, on a scale on which a point at level totals is still a point.
    double loss(const Position& end, const Scores& scores) const;

    double loss(const Scores& scores) const;  // Of scores that leave no slam to choose for.

    // Without totals, as if this were the first deal.
    double chance_of_match(const Position& end, const Scores& scores) const;

    int scale() const { return scale_; }

    Stakes stakes() const;

    // How much more a point matters in this deal than at level totals.
    double leverage() const;

private:
    double mixed_loss(const Scores& scores, double chance_of_match) const;
    double chance_after(const Scores& scores) const;
    double loss_if_hit(Seat victim) const;
    double loss_if_others_are_hit() const;
    Stakes::End end_in_sight() const;

    const Rules* rules_;
    MatchWeights weights_;
    Seat seat_;
    int scale_;
    ScoreSheet sheet_;
    double points_for_a_win_ = 0;  // Zero if the deal is played for its margin alone.
};

// Those of every seat.
PerSeat<Stakes> stakes_in(const Rules& rules, const MatchWeights& weights, const MatchSoFar& match);

}  // namespace heartless::bot
