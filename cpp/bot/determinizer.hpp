// Determinization: filling in the hidden hands, to make a whole deal that a rollout can play.
#pragma once

#include <optional>

#include "bot/belief.hpp"
#include "game/sampler.hpp"

namespace heartless::bot {

class Determinizer {
public:
    // Keeps references to the first three.
    Determinizer(const View& view, const Worths& worths, const Network& belief, Others others);
    Determinizer(const Determinizer&) = delete;
    Determinizer& operator=(const Determinizer&) = delete;

    // The view's position, with the other hands empty.
    const RolloutState& state() const { return state_; }
    const Sampler& sampler() const { return sampler_; }
    const OpponentModel& opponent_model() const { return opponent_model_; }

    // The unseen cards of each place, and the whole deal with each seat's style, drawn by the bot's
    // belief.
    PerPlace<Cards> draw(Random& random);
    RolloutState determinize(Random& random);

private:
    const View* view_;
    const Worths* worths_;
    Sampler sampler_;
    RolloutState state_;
    OpponentModel opponent_model_;
    std::optional<Belief> belief_;
    SeatStyles styles_;
    int deals_a_walk_;
    int drawn_ = 0;
};

}  // namespace heartless::bot
