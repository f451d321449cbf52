// The FeatureHash of each of the bot's files of weights, over a few fixed deals.
#pragma once

#include <cstdint>

namespace heartless::bot {

std::uint64_t policy_features();
std::uint64_t belief_features();
std::uint64_t match_features();
std::uint64_t forecast_features();

}  // namespace heartless::bot
