// The rollout policy: a fast player for every seat of a sampled deal. It sees only the hand of the
// seat to move.
#pragma once

#include <array>

#include "bot/network.hpp"

namespace heartless::bot {

// The cards of one choice from low to high, each with the network's rating.
struct Ratings {
    static constexpr int most = 17;  // The longest hand.

    Card best() const;

    // How likely the policy thinks each card, if its ratings are divided by `softness`.
    std::array<float, most> chances(float softness = 1) const;

    int size = 0;
    std::array<Card, most> cards;
    std::array<int, most> values;
};

class Policy {
public:
    // Keeps references to both.
    Policy(const Rules& rules, const Networks& networks);

    const Rules& rules() const { return *rules_; }
    const Worths& worths() const { return worths_; }

    // One card of each run of equals that the seat to move may play or pass.
    Cards choices(const RolloutState& state) const;

    Ratings rate(const RolloutState& state, Cards cards) const {
        return rate_(*this, state, cards);
    }
    Card choose(const RolloutState& state) const;

    // Takes `size` cards from the hand of `giver`, and returns them.
    Cards pass(RolloutState& state, Seat giver, int size) const;

    void play(RolloutState& state, Card card) const { bot::play(*rules_, worths_, state, card); }
    void roll_out(RolloutState& state) const;

    const Network& network(const RolloutState& state) const {
        return (*networks_)[network_for(*rules_, state)];
    }

private:
    const Rules* rules_;
    const Networks* networks_;
    Worths worths_;
    Ratings (*rate_)(const Policy&, const RolloutState&, Cards);
};

}  // namespace heartless::bot
