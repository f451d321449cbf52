#include "bot/weights.hpp"

#include <algorithm>
#include <cstdint>
#include <vector>

#include "bot/belief_features.hpp"
#include "bot/feature_hashes.hpp"

// cmake/weights.cmake defines these.
namespace heartless::embedded {
WeightFile policy();
WeightFile belief();
WeightFile match();
WeightFile forecast();
}  // namespace heartless::embedded

namespace heartless::bot {
namespace {

Network read_network(const WeightFile& file, std::uint64_t features, const Shape& shape) {
    std::vector<Row> rows(shape.rows());
    WeightReader<std::int8_t> reader(file, features, rows.size() * layer_size);
    for (Row& row : rows) std::ranges::copy(reader.next<layer_size>(), row.weights.begin());
    return {shape, std::move(rows)};
}

std::string write_network(std::span<const Row> rows, std::uint64_t features,
                          std::string_view fitted) {
    std::vector<std::int8_t> numbers;
    for (const Row& row : rows) {
        for (const std::int16_t weight : row.weights)
            numbers.push_back(static_cast<std::int8_t>(weight));
    }
    return write_weights<std::int8_t>(features, fitted, numbers);
}

}  // namespace

const Weights& fitted_weights() {
    // Never freed: a daemon thread may be playing while the process exits.
    static const Weights* const weights =
        new Weights{read_policy(embedded::policy()), read_belief(embedded::belief()),
                    read_match(embedded::match()), read_forecast(embedded::forecast())};
    return *weights;
}

Network read_policy(const WeightFile& file) {
    return read_network(file, policy_features(), Features::shape);
}

Network read_belief(const WeightFile& file) {
    return read_network(file, belief_features(), BeliefFeatures::shape);
}

MatchWeights read_match(const WeightFile& file) {
    constexpr std::size_t size = MatchWeights().size();
    return WeightReader<double>(file, match_features(), size).next<size>();
}

ForecastWeights read_forecast(const WeightFile& file) {
    constexpr std::size_t size = ForecastWeights().size();
    return WeightReader<double>(file, forecast_features(), size).next<size>();
}

std::string write_policy(std::span<const Row> rows, std::string_view fitted) {
    return write_network(rows, policy_features(), fitted);
}

std::string write_belief(std::span<const Row> rows, std::string_view fitted) {
    return write_network(rows, belief_features(), fitted);
}

std::string write_match(const MatchWeights& weights, std::string_view fitted) {
    return write_weights<double>(match_features(), fitted, weights);
}

std::string write_forecast(const ForecastWeights& weights, std::string_view fitted) {
    return write_weights<double>(forecast_features(), fitted, weights);
}

}  // namespace heartless::bot
