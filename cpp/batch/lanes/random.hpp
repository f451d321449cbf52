// game/random.hpp, with a generator in each lane.
#pragma once

#include "batch/lanes/hand.hpp"

namespace heartless::HEARTLESS_LANES {

using WideWords = std::array<Wide, 4>;

template <int Places>
HEARTLESS_INLINE Wide rotate_left(Wide x) {
#ifdef HEARTLESS_NEON  // GCC does not find the instruction that shifts and inserts.
    return Wide(vsriq_n_u32(uint32x4_t(x << Places), uint32x4_t(x), 32 - Places));
#else
    return (x << Places) | (x >> (32 - Places));
#endif
}

template <int Places>
HEARTLESS_INLINE void mix(Wide& into, Wide& from) {
    into += from;
    from = rotate_left<Places>(from) ^ into;
}

template <int A, int B, int C, int D>
HEARTLESS_INLINE void two_rounds(WideWords& x) {
    mix<A>(x[0], x[1]);
    mix<B>(x[2], x[3]);
    mix<C>(x[0], x[3]);
    mix<D>(x[2], x[1]);
}

// Two blocks at once, since each is one long chain.
inline void threefry(std::uint64_t seed, std::array<WideWords, 2>& blocks) {
    const auto low = static_cast<std::uint32_t>(seed);
    const auto high = static_cast<std::uint32_t>(seed >> 32);
    const std::array<std::uint32_t, 5> schedule{low, high, 0, 0, 0x1BD11BDAU ^ low ^ high};
    HEARTLESS_UNROLL(6)
    for (std::uint32_t step = 0; step <= 5; ++step) {
        HEARTLESS_UNROLL(2)
        for (WideWords& x : blocks) {
            if (step % 2 == 1) {
                two_rounds<10, 26, 11, 21>(x);
                two_rounds<13, 27, 23, 5>(x);
            } else if (step > 0) {
                two_rounds<6, 20, 17, 11>(x);
                two_rounds<25, 10, 18, 20>(x);
            }
            for (std::uint32_t i = 0; i < 4; ++i) x[i] += schedule[(step + i) % 5];
            x[3] += step;
        }
    }
}

HEARTLESS_INLINE Wide xoshiro(WideWords& s) {
    const Wide result = rotate_left<7>(s[0] + s[3]) + s[0];
    const Wide shifted = s[1] << 9;
    s[2] ^= s[0];
    s[3] ^= s[1];
    s[1] ^= s[2];
    s[0] ^= s[3];
    s[2] ^= shifted;
    s[3] = rotate_left<11>(s[3]);
    return result;
}

// A 32-bit fraction in each lane.
struct Fraction {
    Unsigned high;
    Unsigned low;
};

// The numbers of `even` go to the even lanes, and those of `odd` to the others.
HEARTLESS_INLINE Fraction interleaved(Wide even, Wide odd) {
#ifdef HEARTLESS_NEON
    const uint16x8x2_t halves = vtrnq_u16(uint16x8_t(even), uint16x8_t(odd));
    return {Unsigned(halves.val[1]), Unsigned(halves.val[0])};
#else
    return {Unsigned((even >> 16) | (odd & 0xFFFF'0000)), Unsigned((even & 0xFFFF) | (odd << 16))};
#endif
}

// Multiplies `fraction` by `bound`, and takes the whole part out of it.
HEARTLESS_INLINE Lanes take_below(Fraction& fraction, Lanes bound) {
    const auto factor = Unsigned(bound);
    const Unsigned whole = multiply_high(fraction.high, factor);
    const Unsigned middle = fraction.high * factor;
    fraction.high = middle + multiply_high(fraction.low, factor);
    fraction.low *= factor;
    const Mask carried = fraction.high < middle;
    return Lanes(whole) - carried;
}

// The first `count` numbers of `Random(seed, first + lane, stream)`, in each lane.
inline void draw(std::uint64_t seed, std::uint64_t first, std::uint32_t stream, int count,
                 Fraction* fractions) {
    // A 32-bit number covers two lanes, so the even lanes have one vector and the odd another.
    Wide offsets{};
    for (std::uint32_t pair = 0; pair < width / 2; ++pair) offsets[pair] = 2 * pair;
    const Wide high = Wide{} + static_cast<std::uint32_t>(first >> 32);
    std::array<WideWords, 2> states;
    for (WideWords& state : states) {
        const Wide low = offsets + static_cast<std::uint32_t>(first);
        const auto carried = Wide(low < offsets);
        state = {low, high - carried, Wide{} + stream, Wide{}};
        offsets += 1;
    }
    threefry(seed, states);

    auto [even_state, odd_state] = states;
    for (int drawn = 0; drawn < count; ++drawn) {
        const Wide even = xoshiro(even_state);
        const Wide odd = xoshiro(odd_state);
        fractions[drawn] = interleaved(even, odd);
    }
}

}  // namespace heartless::HEARTLESS_LANES
