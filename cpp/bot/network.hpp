// A small network that rates cards, in integers, so that it answers alike on every machine.
//
// Its inputs are rows of weights, one for each feature that holds. The first hidden layer is worked
// out for each suit, with the same weights, and the four are added up: so no suit is special. That
// sum is mixed into the second hidden layer, which each card has to itself.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include "game/cards.hpp"
#include "platform/isa.hpp"

#ifdef __wasm_simd128__
#include "bot/layer_sums_wasm.hpp"
#else
#include "bot/layer_sums.hpp"
#endif

namespace heartless::bot {

// Each feature owns a block of rows, one for each mix of its parts.
template <int First, int... Sizes>
struct Feature {
    static constexpr int first = First;
    static constexpr int end = First + (Sizes * ...);

    // A part that is too large for its size counts as the largest.
    template <typename... Parts>
    static constexpr int row(Parts... parts) {
        int index = 0;
        ((index = index * Sizes + std::min<int>(parts, Sizes - 1)), ...);
        return First + index;
    }
};

// The first row and the end of each feature.
template <typename... Features>
inline constexpr std::array spans_of{std::pair{Features::first, Features::end}...};

// Where the rows lie. The first layer's come first, and serve every task. Then each task has its
// own for the second layer: the features', the mixing rows, and the output.
struct Shape {
    int suit_features = 0;  // Those of the moment and of a suit. A card's are numbered after them.
    int features = 0;
    int tasks = 0;

    constexpr int first_of(int task) const {
        return suit_features + task * (features + layer_size + 1);
    }
    constexpr int mixing_of(int task) const { return first_of(task) + features; }
    constexpr int output_of(int task) const { return mixing_of(task) + layer_size; }
    constexpr int rows() const { return first_of(tasks); }
};

class Network {
public:
    // A weight is so many 64ths in a feature's row, 256ths in a mixing row and 32nds in the output.
    static constexpr int unit = 64;
    static constexpr int mixing_unit = 256;
    static constexpr int output_unit = 32;
    static constexpr int rating_unit = unit * output_unit;

    // The first layer is cut off here, so that the sum of four can be mixed in 16 bits.
    static constexpr std::int16_t ceiling = 255;

    // There are `shape.rows()` of them.
    Network(const Shape& shape, std::vector<Row> rows);

    const Shape& shape() const { return shape_; }
    const Row& row(int number) const { return rows_[number]; }

    // `base` plus the rows of `features`, for the first layer and for the second.
    template <typename Features>
    HEARTLESS_INLINE Layer first(const Layer& base, const Features& features) const {
        return plus(base, rows_.data(), features);
    }
    template <typename Features>
    HEARTLESS_INLINE Layer second(int task, const Layer& base, const Features& features) const {
        return plus(base, &rows_[shape_.first_of(task)], features);
    }

    // The first layer of each suit, added up.
    template <typename Moment, typename Suits>
    HEARTLESS_INLINE Layer pooled(const Moment& moment, const Suits& suits) const {
        const Layer shared = first({}, moment);
        Layer sum{};
        for (const auto& suit : suits) {
            const Layer own = first(shared, suit);
            for (int i = 0; i < layer_size; ++i) {
                sum[i] += std::min(std::max(own[i], std::int16_t{0}), ceiling);
            }
        }
        return sum;
    }

    // What the pooled suits add to the second layer.
    HEARTLESS_INLINE Layer mixed(int task, const Layer& pooled) const {
        return mixers_[task].mixed(pooled);
    }

    // A log of odds, times `rating_unit`.
    HEARTLESS_INLINE int rating(int task, const Layer& layer) const {
        Layer active;
        for (int i = 0; i < layer_size; ++i) active[i] = std::max(layer[i], std::int16_t{0});
        return weighted_sum(active, rows_[shape_.output_of(task)].weights);
    }

private:
    Shape shape_;
    std::vector<Row> rows_;
    std::vector<Mixer>
        mixers_;  // Copies of each task's mixing rows, in the form that is multiplied.
};

}  // namespace heartless::bot
