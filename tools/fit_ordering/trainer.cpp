#include "fit_ordering/trainer.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>

namespace heartless {
namespace {

// Weights are stored in 64ths, within a range where no sum overflows 16 bits.
constexpr float weight_scale = 64;
constexpr float largest_weight = 3;

// What it costs to try each move first: a failure must be followed by a success.
std::vector<float> log_costs(const Sample& sample) {
    constexpr float overhead = 2;
    float cheapest = std::numeric_limits<float>::max();
    for (const Sample::Move& move : sample.moves) {
        if (move.succeeds) cheapest = std::min(cheapest, static_cast<float>(move.nodes));
    }
    std::vector<float> costs;
    for (const Sample::Move& move : sample.moves) {
        const float then = move.succeeds ? 0 : 1.5F * cheapest + overhead;
        costs.push_back(
            std::log((static_cast<float>(move.nodes) + then + overhead) / (cheapest + overhead)));
    }
    return costs;
}

void softmax(std::vector<float>& scores, float sharpness) {
    const float top = sharpness > 0 ? std::ranges::max(scores) : std::ranges::min(scores);
    float total = 0;
    for (float& score : scores) total += score = std::exp(sharpness * (score - top));
    for (float& score : scores) score /= total;
}

}  // namespace

Trainer::Trainer() : rows_(feature::count), squares_(feature::count) {
    for (int feature = 0; feature < feature::count; ++feature) {
        const bool output = feature >= feature::output.first && feature < feature::output.end();
        for (float& weight : rows_[feature]) {
            weight = static_cast<float>(random_.below(2001) - 1000) * (output ? 3e-4F : 1e-4F);
        }
    }
}

void Trainer::learn(std::span<const Sample> samples, float rate) {
    std::vector<int> order(samples.size());
    std::iota(order.begin(), order.end(), 0);
    for (int left = static_cast<int>(order.size()); left > 0; --left) {
        std::swap(order[random_.below(left)], order[left - 1]);
        learn(samples[order[left - 1]], rate);
    }
}

// Cross-entropy between the network's softmax and one that favours cheap moves.
void Trainer::learn(const Sample& sample, float rate) {
    const Feature output = feature::output(sample.decision);
    const Row output_row = rows_[output];
    std::vector<Row> active;
    std::vector<float> chance;
    for (const Sample::Move& move : sample.moves) {
        Row sum{};
        for (const Feature feature : move.features) {
            for (int i = 0; i < hidden_size; ++i) sum[i] += rows_[feature][i];
        }
        for (float& unit : sum) unit = std::max(unit, 0.0F);
        active.push_back(sum);
        chance.push_back(std::inner_product(sum.begin(), sum.end(), output_row.begin(), 0.0F));
    }
    std::vector<float> wanted = log_costs(sample);

    // Large trees are rare among the samples, but they are where the time goes.
    const auto size =
        static_cast<float>(std::ranges::min(sample.moves, {}, &Sample::Move::nodes).nodes);
    const float importance = std::pow(size + 1, 0.35F);
    softmax(chance, 1);
    softmax(wanted, -3);

    Row output_gradient{};
    for (std::size_t move = 0; move < sample.moves.size(); ++move) {
        const float error = importance * (chance[move] - wanted[move]);
        if (std::abs(error) < 1e-3F) continue;
        Row gradient{};
        for (int i = 0; i < hidden_size; ++i) {
            output_gradient[i] += error * active[move][i];
            gradient[i] = active[move][i] > 0 ? error * output_row[i] : 0;
        }
        for (const Feature feature : sample.moves[move].features) nudge(feature, gradient, rate);
    }
    nudge(output, output_gradient, rate);
}

void Trainer::nudge(Feature feature, const Row& gradient, float rate) {
    Row& row = rows_[feature];
    Row& squares = squares_[feature];
    for (int i = 0; i < hidden_size; ++i) {
        squares[i] += gradient[i] * gradient[i];
        row[i] -= rate * gradient[i] / std::sqrt(squares[i] + 1);
    }
}

void Trainer::round_into(Network& rounded) const {
    for (int feature = 0; feature < feature::count; ++feature) {
        Units units;
        std::ranges::transform(rows_[feature], units.begin(), [](float weight) {
            return static_cast<std::int16_t>(
                std::lround(std::clamp(weight, -largest_weight, largest_weight) * weight_scale));
        });
        rounded[feature] = row_of(static_cast<Feature>(feature), units);
    }
}

}  // namespace heartless
