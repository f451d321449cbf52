// The bot's utility function: what the end of a deal is worth to one seat.
#pragma once

#include <optional>

#include "game/match.hpp"

namespace heartless::bot {

// The points that a deal usually hands out, and at least 1: the scale of a game.
int points_at_stake(const Rules& rules);

// The seat's score less the table's mean, so that a slam is worth the same however it is scored.
// With partners it is the mean of the pair's two.
double margin(const Rules& rules, const Scores& scores, Seat seat);

class Utility {
public:
    // Keeps a reference to `rules`.
    Utility(const Rules& rules, Seat seat, const std::optional<Scores>& totals);

    // In points, and less is better. It is the margin, until this deal could end the match; from
    // then on it is mostly the chance of losing the match.
    double loss(const Position& end, const Scores& scores) const;

    int scale() const { return scale_; }

private:
    Scores match_scores(const ScoreSheet& sheet, const Position& end, const Scores& scores) const;
    double chance_to_win(const ScoreSheet& sheet, Seat seat) const;

    const Rules* rules_;
    Seat seat_;
    int scale_;
    std::optional<ScoreSheet> sheet_;  // Only near the end.
};

}  // namespace heartless::bot
