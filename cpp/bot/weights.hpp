// What tools/fit_bot wrote to the folder `weights`.
#pragma once

#include "bot/network.hpp"
#include "bot/utility.hpp"

namespace heartless::bot {

struct Weights {
    Network policy;
    Network belief;
    MatchWeights match;
};

// The first call unpacks them.
const Weights& fitted_weights();

}  // namespace heartless::bot
