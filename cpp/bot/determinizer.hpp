// Determinization: filling in the hidden hands, to make a whole deal that a rollout can play.
#pragma once

#include <limits>
#include <optional>

#include "bot/belief.hpp"
#include "bot/hindsight.hpp"
#include "bot/policy.hpp"
#include "bot/weights.hpp"
#include "game/sampler.hpp"

namespace heartless::bot {

class Determinizer {
public:
    // Keeps references to all three.
    Determinizer(const View& view, const Policy& policy, const Weights& weights);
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

    // Deals from one walk of the belief are somewhat alike, which would make a standard error too
    // small. This takes at most one from each walk, and so spends more time on burn-in.
    void keep_deals_apart() { keeps_apart_ = true; }

private:
    PerPlace<Cards> propose(Random& random);
    void set_bar(Random& random);
    double surprise_at(const PerPlace<Cards>& shares, double most);

    const View* view_;
    const Worths* worths_;
    Sampler sampler_;
    RolloutState state_;
    Hindsight hindsight_;
    OpponentModel opponent_model_;
    std::optional<Belief> belief_;
    SeatStyles styles_;
    bool keeps_apart_ = false;
    int walks_ = 0;
    int left_in_walk_ = 0;
    double bar_ = std::numeric_limits<double>::infinity();
    double least_surprise_ = bar_;
};

}  // namespace heartless::bot
