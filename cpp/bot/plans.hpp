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

// Makes the passes of the other seats, which do not depend on the plan.
void pass_for_others(const View& view, const Policy& policy, const Noise& noise,
                     RolloutState& deal);

// `deal` under `plan`, as far as it takes to settle the scores.
Position rollout(const View& view, const Policy& policy, const Noise& noise, RolloutState deal,
                 const Plan& plan);

}  // namespace heartless::bot
