// The bot's weights as files. tools/fit_bot fits them.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "bot/network.hpp"
#include "bot/utility.hpp"
#include "platform/weight_file.hpp"

namespace heartless::bot {

struct Weights {
    Network policy;
    Network belief;
    MatchWeights match;
};

// Those of weights/, which are built in. The first call unpacks them.
const Weights& fitted_weights();

Network read_policy(const WeightFile& file);
Network read_belief(const WeightFile& file);
MatchWeights read_match(const WeightFile& file);

std::string write_policy(std::span<const Row> rows, std::string_view fitted);
std::string write_belief(std::span<const Row> rows, std::string_view fitted);
std::string write_match(const MatchWeights& weights, std::string_view fitted);

}  // namespace heartless::bot
