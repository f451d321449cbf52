// The choices that a seat weighs, and how each is tried on a sampled deal.
#pragma once

#include <vector>

#include "bot/policy.hpp"
#include "bot/sampler.hpp"

namespace heartless::bot {

struct Plan {
    Moves moves = 0;  // A card, a bid, or the rest of a pass.
    Move first = 0;   // The one to make now.
};

// It must be the seat's turn.
std::vector<Plan> plans_for(const View& view);

// The position once `plan` is played out on `deal`.
Position outcome(const View& view, Position deal, const Plan& plan);

}  // namespace heartless::bot
