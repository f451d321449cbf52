// What tools/fit_bot wrote to the folder `weights`.
#pragma once

#include <cstdint>
#include <string_view>

#include "bot/network.hpp"
#include "bot/utility.hpp"

namespace heartless::bot {

// A file of weights has a line in base 85 for each row that is ever used. Two digits say how many
// rows were left out before it, and then each five digits hold four bytes. The lowest come first.
inline constexpr std::string_view weight_digits =
    "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz!#$%&()*+-.:;<=>@[]^_{}";
inline constexpr std::uint32_t weight_base = weight_digits.size();

struct Weights {
    Network policy;
    Network belief;
    MatchWeights match;
};

// The first call unpacks them.
const Weights& fitted_weights();

}  // namespace heartless::bot
