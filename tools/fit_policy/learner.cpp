#include "learner.hpp"

#include <algorithm>
#include <cmath>
#include <string_view>

#include "bot/allotment.hpp"

namespace heartless::bot {
namespace {

constexpr std::size_t network_size = std::size_t{Network::output_row + 1} * hidden_size;
constexpr std::size_t output_start = network_size - hidden_size;
constexpr std::size_t weight_count = std::tuple_size_v<Networks> * network_size;
constexpr float most_weight = 127.0F / Network::row_unit;

// An output weight is twice its float, so that both kinds round alike.
constexpr float output_gain = float{Network::row_unit} / Network::output_unit;

}  // namespace

Learner::Learner(Random& random)
    : weights_(weight_count), slopes_(weight_count), means_(weight_count), squares_(weight_count) {
    for (std::size_t i = 0; i < weight_count; ++i) {
        const bool output = i % network_size >= output_start;
        const double sign = i % 2 == 0 ? 1 : -1;
        weights_[i] = static_cast<float>(output ? sign * 0.2 : 0.2 * (fraction(random) - 0.5));
    }
    round_weights();
}

void Learner::note(const Policy& policy, const RolloutState& state, Card card, float slope) {
    const Features features(policy.rules(), policy.worths(), state);
    const auto moment = features.of_moment();
    const auto suit = features.of_suit(suit_of(card));
    const auto own = features.of_card(card);
    const Network& network = policy.network(state);
    const Row hidden = network.plus(network.plus(network.plus({}, moment), suit), own);

    const std::size_t start = network_for(policy.rules(), state) * network_size;
    std::array<float, hidden_size> back{};
    for (int i = 0; i < hidden_size; ++i) {
        const float through = hidden[i] > 0 ? slope * output_gain : 0;
        slopes_[start + output_start + i] += through * hidden[i] / Network::row_unit;
        back[i] = through * weights_[start + output_start + i];
    }
    const auto spread = [&](const auto& rows) {
        for (const std::size_t row : rows) {
            for (int i = 0; i < hidden_size; ++i) slopes_[start + row * hidden_size + i] += back[i];
        }
    };
    spread(moment);
    spread(suit);
    spread(own);
}

void Learner::step(float rate) {
    constexpr float mean_decay = 0.9F;
    constexpr float square_decay = 0.998F;
    constexpr float weight_decay = 0.01F;
    constexpr float tiny = 1e-12F;  // Keeps the slopes of unused rows from becoming subnormal.
    rate *= std::sqrt(1 - std::pow(square_decay, static_cast<float>(++steps_)));
    for (std::size_t i = 0; i < weight_count; ++i) {
        const float slope = slopes_[i] + tiny;
        means_[i] += (1 - mean_decay) * (slope - means_[i]);
        squares_[i] += (1 - square_decay) * (slope * slope - squares_[i]);
        const float move = means_[i] / (std::sqrt(squares_[i]) + 0.1F) + weight_decay * weights_[i];
        weights_[i] = std::clamp(weights_[i] - rate * move, -most_weight, most_weight);
        slopes_[i] = 0;
    }
    round_weights();
}

void Learner::round_weights() {
    const float* weight = weights_.data();
    for (Network& network : *networks_) {
        for (Row& row : network.rows) {
            for (std::int16_t& rounded : row) {
                const float scaled = *weight++ * Network::row_unit;
                rounded = static_cast<std::int16_t>(scaled + std::copysign(0.5F, scaled));
            }
        }
    }
}

void Learner::write(std::ostream& out) const {
    constexpr std::string_view digits = "0123456789abcdef";
    out << "// Written by tools/fit_policy, and read by network.cpp.\n";
    for (const Network& network : *networks_) {
        for (const Row& row : network.rows) {
            out << '"';
            for (const int weight : row) out << digits[(weight >> 4) & 15] << digits[weight & 15];
            out << "\",\n";
        }
    }
}

}  // namespace heartless::bot
