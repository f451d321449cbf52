// The three sums that a network is made of, in a form that compilers vectorise.
#pragma once

#include <cstddef>
#include <span>
#include <utility>

#include "bot/layer.hpp"
#include "platform/isa.hpp"

namespace heartless::bot {

// One pass over all the rows at once.
template <std::size_t... Each>
HEARTLESS_INLINE Layer plus(const Layer& base, const Row* rows,
                            const std::array<int, sizeof...(Each)>& features,
                            std::index_sequence<Each...> /*each*/) {
    Layer sum;
    for (int i = 0; i < layer_size; ++i) {
        sum[i] = static_cast<std::int16_t>((base[i] + ... + rows[features[Each]].weights[i]));
    }
    return sum;
}

// `base` plus the rows of `features`.
template <std::size_t Size>
HEARTLESS_INLINE Layer plus(const Layer& base, const Row* rows,
                            const std::array<int, Size>& features) {
    return plus(base, rows, features, std::make_index_sequence<Size>());
}

inline Layer plus(Layer sum, const Row* rows, std::span<const int> features) {
    for (const int feature : features) sum = plus(sum, rows, std::array{feature});
    return sum;
}

// A square of weights, with a row for each input.
class alignas(64) Mixer {
public:
    explicit Mixer(std::span<const Row, layer_size> rows) {
        for (int from = 0; from < layer_size; ++from) {
            for (int i = 0; i < layer_size; ++i)
                weights_[from][i] = static_cast<std::int16_t>(rows[from].weights[i] * 256);
        }
    }

    // Each product is divided by 16, and then their sum is. The shifts put a product's useful bits
    // in its upper half, which one vector instruction gives.
    HEARTLESS_INLINE Layer mixed(const Layer& pooled) const {
        Layer sum{};
        Layer inputs;
        for (int i = 0; i < layer_size; ++i) inputs[i] = static_cast<std::int16_t>(pooled[i] << 4);
        HEARTLESS_UNROLL(64)
        for (int from = 0; from < layer_size; ++from) {
            for (int i = 0; i < layer_size; ++i) {
                sum[i] += static_cast<std::int16_t>((inputs[from] * weights_[from][i]) >> 16);
            }
        }
        for (std::int16_t& each : sum) each >>= 4;
        return sum;
    }

private:
    std::array<Layer, layer_size> weights_{};
};

HEARTLESS_INLINE int weighted_sum(const Layer& layer, const Layer& weights) {
    int sum = 0;
    for (int i = 0; i < layer_size; ++i) sum += layer[i] * weights[i];
    return sum;
}

}  // namespace heartless::bot
