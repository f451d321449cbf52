// The networks in floating point, and the steps that improve them.
#pragma once

#include <memory>
#include <ostream>
#include <vector>

#include "bot/policy.hpp"
#include "game/random.hpp"

namespace heartless::bot {

class Learner {
public:
    explicit Learner(Random& random);

    // The rounded weights, which do all the playing: so rounding costs nothing afterwards.
    const Networks& networks() const { return *networks_; }

    // Notes that the loss rises by `slope` with the log of the odds of `card`.
    void note(const Policy& policy, const RolloutState& state, Card card, float slope);

    // One step of Adam (Kingma and Ba, 2015) down all that was noted.
    void step(float rate);

    // As weights.inc.
    void write(std::ostream& out) const;

private:
    void round_weights();

    std::unique_ptr<Networks> networks_ = std::make_unique<Networks>();
    std::vector<float> weights_, slopes_, means_, squares_;
    int steps_ = 0;
};

}  // namespace heartless::bot
