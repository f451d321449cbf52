// The sums of layer_sums.hpp, to the last bit, in WebAssembly's vectors.
#pragma once

#include <wasm_simd128.h>

#include <bit>
#include <span>

#include "bot/layer.hpp"
#include "platform/isa.hpp"

namespace heartless::bot {

template <int Size>
using Vectors = std::array<v128_t, Size>;

inline constexpr int units_in_a_vector = 8;
inline constexpr int vectors_in_a_layer = layer_size / units_in_a_vector;

HEARTLESS_INLINE v128_t vector_of(const Layer& layer, int part) {
    return wasm_v128_load(layer.data() + part * units_in_a_vector);
}

template <typename Features>
HEARTLESS_INLINE Layer plus(const Layer& base, const Row* rows, const Features& features) {
    auto sum = std::bit_cast<Vectors<vectors_in_a_layer>>(base);
    // Unrolled, it would have the browser load every row first, and run out of registers.
#pragma clang loop unroll(disable)
    for (const int feature : features) {
        for (int part = 0; part < vectors_in_a_layer; ++part)
            sum[part] = wasm_i16x8_add(sum[part], vector_of(rows[feature].weights, part));
    }
    return std::bit_cast<Layer>(sum);
}

// No instruction here gives the upper half of a product. So this adds up the whole products, and
// takes off the low four bits of each, which dividing it by 16 would have dropped.
class Mixer {
public:
    explicit Mixer(std::span<const Row, layer_size> rows) {
        for (int from = 0; from < layer_size; ++from) {
            for (int i = 0; i < layer_size; ++i) {
                paired_[i / half][from / 2][i % half * 2 + from % 2] = rows[from].weights[i];
                low_bits_[from][i] = rows[from].weights[i] & 15;
            }
        }
    }

    HEARTLESS_INLINE Layer mixed(const Layer& pooled) const {
        Vectors<vectors_in_a_layer> sum = dropped_bits(pooled);
        for (int side = 0; side < 2; ++side) {
            const Vectors<vectors_in_a_layer> whole = whole_products(pooled, paired_[side]);
            for (int part = 0; part < vectors_in_a_layer; part += 2) {
                v128_t& units = sum[(side * vectors_in_a_layer + part) / 2];
                const v128_t low = wasm_i32x4_sub(whole[part], wasm_u32x4_extend_low_u16x8(units));
                const v128_t high =
                    wasm_i32x4_sub(whole[part + 1], wasm_u32x4_extend_high_u16x8(units));
                units = wasm_i16x8_narrow_i32x4(scaled(low), scaled(high));
            }
        }
        return std::bit_cast<Layer>(sum);
    }

private:
    static constexpr int half = layer_size / 2;
    using Pairs = std::array<Layer, half>;

    // Over 16, wrapped to 16 bits as the portable sum is, and over 16 again.
    HEARTLESS_INLINE static v128_t scaled(v128_t sum) {
        return wasm_i32x4_shr(wasm_i32x4_shl(sum, 12), 20);
    }

    // For half of the units, which is what the registers hold. Each step takes two inputs.
    HEARTLESS_INLINE static Vectors<vectors_in_a_layer> whole_products(const Layer& pooled,
                                                                       const Pairs& pairs) {
        Vectors<vectors_in_a_layer> sum{};
#pragma clang loop unroll(disable)
        for (int pair = 0; pair < half; ++pair) {
            const v128_t inputs = wasm_v128_load32_splat(&pooled[2 * pair]);
            for (int part = 0; part < vectors_in_a_layer; ++part) {
                const v128_t products = wasm_i32x4_dot_i16x8(inputs, vector_of(pairs[pair], part));
                sum[part] = wasm_i32x4_add(sum[part], products);
            }
        }
        return sum;
    }

    // They depend on the low four bits of each factor. A product of those fits in a byte, so a lane
    // holds two; and so does the sum of 16 results.
    HEARTLESS_INLINE Vectors<vectors_in_a_layer> dropped_bits(const Layer& pooled) const {
        const v128_t low_four = wasm_u8x16_const_splat(15);
        Vectors<vectors_in_a_layer> sum{};
        for (int first = 0; first < layer_size; first += 16) {
            Vectors<vectors_in_a_layer / 2> bytes{};
#pragma clang loop unroll(disable)
            for (int from = first; from < first + 16; ++from) {
                const v128_t input = wasm_i16x8_splat(pooled[from] & 15);
                for (int part = 0; part < std::ssize(bytes); ++part) {
                    const v128_t weights = wasm_v128_load(&low_bits_[from][16 * part]);
                    const v128_t dropped = wasm_v128_and(wasm_i16x8_mul(input, weights), low_four);
                    bytes[part] = wasm_i8x16_add(bytes[part], dropped);
                }
            }
            for (int part = 0; part < std::ssize(bytes); ++part) {
                v128_t* units = &sum[2 * part];
                units[0] = wasm_i16x8_add(units[0], wasm_u16x8_extend_low_u8x16(bytes[part]));
                units[1] = wasm_i16x8_add(units[1], wasm_u16x8_extend_high_u8x16(bytes[part]));
            }
        }
        return sum;
    }

    // For each half of the units and each two inputs, their weights side by side.
    alignas(64) std::array<Pairs, 2> paired_{};
    std::array<std::array<std::uint8_t, layer_size>, layer_size> low_bits_{};
};

HEARTLESS_INLINE int weighted_sum(const Layer& layer, const Layer& weights) {
    v128_t sum{};
    for (int part = 0; part < vectors_in_a_layer; ++part) {
        const v128_t units = vector_of(layer, part);
        sum = wasm_i32x4_add(sum, wasm_i32x4_dot_i16x8(units, vector_of(weights, part)));
    }
    return sum[0] + sum[1] + sum[2] + sum[3];
}

}  // namespace heartless::bot
