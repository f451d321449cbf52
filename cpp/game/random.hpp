// Counter-based random numbers, in nothing but 32-bit operations so that vector lanes can follow.
// Seeded deals depend on every bit of what this file computes: that never changes.
#pragma once

#include <array>
#include <bit>
#include <cstdint>

namespace heartless {

using Words = std::array<std::uint32_t, 4>;

// Threefry-4x32 with 20 rounds (Salmon, Moraes, Dror and Shaw, 2011).
constexpr Words threefry(const Words& key, Words x) {
    constexpr std::array<std::array<int, 2>, 8> rotations{
        {{10, 26}, {11, 21}, {13, 27}, {23, 5}, {6, 20}, {17, 11}, {25, 10}, {18, 20}}};
    const std::array<std::uint32_t, 5> schedule{key[0], key[1], key[2], key[3],
                                                0x1BD11BDAU ^ key[0] ^ key[1] ^ key[2] ^ key[3]};
    const auto inject_key = [&](std::uint32_t step) {
        for (std::uint32_t i = 0; i < 4; ++i) x[i] += schedule[(step + i) % 5];
        x[3] += step;
    };
    const auto mix = [&](int into, int from, int rotation) {
        x[into] += x[from];
        x[from] = std::rotl(x[from], rotation) ^ x[into];
    };
    inject_key(0);
    // Two short loops are unrolled, where one of twenty rounds is not.
    for (std::uint32_t step = 0; step < 5; ++step) {
        for (std::uint32_t round = 0; round < 4; ++round) {
            const bool even = round % 2 == 0;
            mix(0, even ? 1 : 3, rotations[step % 2 * 4 + round][0]);
            mix(2, even ? 3 : 1, rotations[step % 2 * 4 + round][1]);
        }
        inject_key(step + 1);
    }
    return x;
}

// The known answer that the generator's authors publish.
static_assert(threefry({}, {}) == Words{0x9C6CA96A, 0xE17EAE66, 0xFC10ECD4, 0x5256A7D8});

// xoshiro128++ (Blackman and Vigna, 2019), started from the Threefry block of (seed, index).
class Random {
public:
    // Stream 0 deals the cards; other streams are independent of it.
    constexpr Random(std::uint64_t seed, std::uint64_t index, std::uint32_t stream = 0)
        : s_(threefry({low(seed), high(seed), 0, 0}, {low(index), high(index), stream, 0})) {}

    constexpr std::uint32_t next() {
        const std::uint32_t result = std::rotl(s_[0] + s_[3], 7) + s_[0];
        const std::uint32_t shifted = s_[1] << 9;
        s_[2] ^= s_[0];
        s_[3] ^= s_[1];
        s_[1] ^= s_[2];
        s_[0] ^= s_[3];
        s_[2] ^= shifted;
        s_[3] = std::rotl(s_[3], 11);
        return result;
    }

    // One of 0 .. bound - 1. With no rejection loop, a chance is off by at most bound / 2^32 of
    // itself: under 2^-26 for a pack of cards.
    constexpr int below(int bound) {
        return static_cast<int>(high(std::uint64_t{next()} * static_cast<std::uint32_t>(bound)));
    }

private:
    static constexpr std::uint32_t low(std::uint64_t x) { return static_cast<std::uint32_t>(x); }
    static constexpr std::uint32_t high(std::uint64_t x) { return low(x >> 32); }

    Words s_;
};

}  // namespace heartless
