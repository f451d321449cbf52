// The bot's weights as files. tools/fit_bot fits them.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "bot/network.hpp"
#include "bot/utility.hpp"
#include "platform/weight_file.hpp"

namespace heartless::bot {

// For each of the three kinds of rollout that a forecast weighs against the fourth.
inline constexpr std::size_t forecast_inputs = 7;
using ForecastWeights = std::array<double, 3 * forecast_inputs>;

struct Weights {
    Network policy;
    Network belief;
    MatchWeights match;
    ForecastWeights forecast;
};

// Those of weights/, which are built in. The first call unpacks them.
const Weights& fitted_weights();

Network read_policy(const WeightFile& file);
Network read_belief(const WeightFile& file);
MatchWeights read_match(const WeightFile& file);
ForecastWeights read_forecast(const WeightFile& file);

std::string write_policy(std::span<const Row> rows, std::string_view fitted);
std::string write_belief(std::span<const Row> rows, std::string_view fitted);
std::string write_match(const MatchWeights& weights, std::string_view fitted);
std::string write_forecast(const ForecastWeights& weights, std::string_view fitted);

}  // namespace heartless::bot
