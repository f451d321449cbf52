// Determinization: filling in the hidden hands, to make a whole deal that a rollout can play.
#pragma once

#include "bot/policy.hpp"
#include "bot/sampler.hpp"

namespace heartless::bot {

class Determinizer {
public:
    // Keeps references to both.
    Determinizer(const View& view, const Policy& policy);

    // The view's position, with the other hands empty.
    const RolloutState& state() const { return state_; }

    // One of a few uniform deals, picked by how likely the policy was to play them as the others
    // did. That is importance resampling, and stands for the bot's belief. With so few
    // candidates the belief stays near to uniform, which is safe against players of other styles.
    RolloutState determinize(Random& random) const;

private:
    double likelihood(const Position& deal) const;

    const View* view_;
    const Policy* policy_;
    Sampler sampler_;
    RolloutState start_;
    RolloutState state_;
    std::vector<Card> plays_;
};

}  // namespace heartless::bot
