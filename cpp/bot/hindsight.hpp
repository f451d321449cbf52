// How surprising the other seats' cards would have been, had they held the hands of a sample.
//
// The belief's network is quick, but reads each play in a few broad features. This asks the policy
// itself about every choice that was made, and so sees what a whole hand is up to.
#pragma once

#include <vector>

#include "bot/policy.hpp"

namespace heartless::bot {

class Hindsight {
public:
    // Keeps a reference to `policy`.
    explicit Hindsight(const Policy& policy) : policy_(&policy) {}

    // The seat to move played `card`. The hands of `state` are not read.
    void witness(const RolloutState& state, Card card);

    bool has_witnessed() const { return !answers_.empty(); }

    // Less the log of the chance of the seat's cards, if it has `style` and now holds `hand`.
    float surprise(Seat seat, Style style, Cards hand);

private:
    struct Choice {
        RolloutState state;
        Card card;
    };

    // Late in a deal the same few hands come up again and again.
    struct Answer {
        Cards hand = 0;
        Seat seat = no_seat;
        Style style = Style::sound;
        float surprise = 0;
    };

    const Policy* policy_;
    PerSeat<std::vector<Choice>> choices_;
    std::vector<Answer> answers_;
};

}  // namespace heartless::bot
