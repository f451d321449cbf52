// Work on the eight bytes of a word at once, with no branch and no special instruction.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <cstring>

#include "game/cards.hpp"
#include "platform/isa.hpp"

namespace heartless {

inline constexpr std::uint64_t every_byte = 0x0101'0101'0101'0101;

// How many bytes of `bytes` are at most `limit`. All are under 128.
HEARTLESS_INLINE int bytes_at_most(std::uint64_t bytes, int limit) {
    const std::uint64_t at_most = (((limit | 0x80) * every_byte - bytes) >> 7) & every_byte;
    return static_cast<int>((at_most * every_byte) >> 56);
}

// By byte: the places of its set bits, from low to high.
inline constexpr auto bits_of_byte = [] {
    std::array<std::array<std::uint8_t, 8>, 256> table{};
    for (unsigned byte = 0; byte < table.size(); ++byte) {
        int found = 0;
        for (const Card place : Each(byte)) table[byte][found++] = place;
    }
    return table;
}();

// By byte: a 0 or a 1 for each of its bits.
inline constexpr auto flags_of_byte = [] {
    std::array<std::array<std::uint8_t, 8>, 256> table{};
    for (unsigned byte = 0; byte < table.size(); ++byte) {
        for (const Card place : Each(byte)) table[byte][place] = 1;
    }
    return table;
}();

// One of the n bits of `set`, which is not empty: counted from the low end, number
// floor(n * fraction / 2^32). `fraction` becomes the remainder.
HEARTLESS_INLINE std::uint8_t draw_bit(std::uint64_t set, std::uint32_t& fraction) {
    std::uint64_t counts = set - ((set >> 1) & (0x55 * every_byte));
    counts = (counts & (0x33 * every_byte)) + ((counts >> 2) & (0x33 * every_byte));
    const std::uint64_t totals = ((counts + (counts >> 4)) & (0x0F * every_byte)) * every_byte;
    const std::uint64_t product = (totals >> 56) * fraction;
    fraction = static_cast<std::uint32_t>(product);
    const auto wanted = static_cast<int>(product >> 32);
    const int shift = 8 * bytes_at_most(totals, wanted);
    const auto skipped = static_cast<std::uint8_t>((totals << 8) >> shift);
    return static_cast<std::uint8_t>(shift + bits_of_byte[(set >> shift) & 0xFF][wanted - skipped]);
}

// Writes a 0 or a 1 for each of the low `Count` bits.
template <std::size_t Count>
HEARTLESS_INLINE void spread_bits(std::uint64_t set, std::uint8_t* flags) {
    static_assert(Count >= 8);
    const auto spread_byte = [&](std::size_t first) {
        std::memcpy(flags + first, flags_of_byte[(set >> first) & 0xFF].data(), 8);
    };
    for (std::size_t first = 0; first + 8 < Count; first += 8) spread_byte(first);
    spread_byte(Count - 8);
}

}  // namespace heartless
