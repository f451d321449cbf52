// The choices that a seat weighs, and how each is tried on a sampled deal.
#pragma once

#include <vector>

#include "bot/policy.hpp"
#include "game/view.hpp"

namespace heartless::bot {

// A card, a bid, or the rest of a pass in the order in which it is made.
using Choice = std::vector<Move>;

struct Plan {
    Choice choice;
    double doubt = 0;  // How much the policy prefers its favourite, as a log of odds.
};

// `state` is the view's. The policy's favourite comes first, and of equal cards only the lowest.
std::vector<Plan> plans_for(const View& view, const Policy& policy, const RolloutState& state,
                            const OpponentModel& opponents);

// A pass with each receiver's cards from low to high, which is how advice lists it.
Choice in_listed_order(const RolloutState& state, Choice pass);

// A deal that fits the view, and the luck that every plan meets in it.
struct Sample {
    RolloutState deal;
    Noise noise;
};

// The policy makes what is left of the passes of `seats`.
void finish_passes(Seats seats, const Policy& policy, const Noise& noise, RolloutState& deal);

// `deal` in play, once the seat has made its choice. The others have passed, and do not bid.
RolloutState after_choice(const View& view, const Policy& policy, RolloutState deal,
                          const Choice& choice);

}  // namespace heartless::bot
