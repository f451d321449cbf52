// How the policy learns from one deal, by policy gradient. After the deal is played, it is played
// again from many of its choices, with another card there and the same luck otherwise.
#pragma once

#include <optional>
#include <vector>

#include "learner.hpp"
#include "table.hpp"

namespace heartless::bot {

struct Lesson {
    double rate = 0;
    // Points that a choice may lose for each unit of entropy that it gains.
    double softness = 0;
    // Points for a sweeper's progress, while sweeps are too rare to learn from.
    double shaping = 0;
    // The ratings are divided by this to say how much each card is studied.
    float breadth = 1;
};

// Who sits down to a deal, and what for.
struct Seating {
    SeatStyles styles{};
    Seats learners = all_seats(max_players);
    const Policy* others = nullptr;  // If given, it plays every seat but the first.
    MatchSoFar match{};
    MatchWeights match_weights{};
};

// Every game's losses are scaled to the points of Hearts.
inline double scale_of(const Rules& rules) { return 26.0 / points_at_stake(rules); }

class Pupil {
public:
    // Keeps references to all three.
    Pupil(const Lesson& lesson, Gradient& gradient, Random& random)
        : lesson_(lesson), gradient_(gradient), random_(random) {}

    // Returns how many choices it learnt from.
    int play_deal(const Policy& policy, const Seating& seating);

private:
    struct Choice {
        Table before;
        Ratings ratings;
        Card made;
    };

    // What the end of the deal is worth to a seat.
    struct Aim {
        Utility utility;
        double weight;
    };

    using Losses = std::array<double, Ratings::most>;
    using Chances = std::array<float, Ratings::most>;

    double softness_of(Style style) const;
    double loss(const Policy& policy, const RolloutState& end, Seat seat) const;
    Losses replayed(const Policy& policy, const Choice& choice, const Chances& chances,
                    const RolloutState& end);
    Losses myopic_losses(const Policy& policy, const Choice& choice);
    bool study(const Policy& policy, const Choice& choice, const RolloutState& end);

    const Lesson& lesson_;
    Gradient& gradient_;
    Random& random_;
    std::vector<Choice> choices_;
    std::vector<Aim> aims_;
};

}  // namespace heartless::bot
