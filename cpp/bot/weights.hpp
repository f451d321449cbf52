// What tools/fit_bot wrote to the folder `weights`.
#pragma once

#include <string_view>

#include "bot/network.hpp"
#include "bot/utility.hpp"

namespace heartless::bot {

// In a file of weights each row is a line, which has its bytes in Base64.
inline constexpr std::string_view weight_digits =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

struct Weights {
    Network policy;
    Network belief;
    MatchWeights match;
};

// The first call unpacks them.
const Weights& fitted_weights();

}  // namespace heartless::bot
