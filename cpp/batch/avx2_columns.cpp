#include "batch/lanes/shared.hpp"

#ifdef HEARTLESS_X86_TARGETS
HEARTLESS_BEGIN_TARGET(HEARTLESS_AVX2)

namespace heartless::avx2 {
namespace {

using Quads = std::uint64_t __attribute__((vector_size(32)));
using Bytes = std::int8_t __attribute__((vector_size(32)));

constexpr std::size_t quads = sizeof(Quads) / sizeof(std::uint64_t);

HEARTLESS_INLINE Quads look_up(Bytes table, Quads places) {
    return Quads(_mm256_shuffle_epi8(__m256i(table), __m256i(places)));
}

HEARTLESS_INLINE Quads sum_bytes(Quads bytes) {
    return Quads(_mm256_sad_epu8(__m256i(bytes), _mm256_setzero_si256()));
}

// Byte n is `first` plus n, put through `rule`.
template <typename Rule>
constexpr std::array<std::int8_t, sizeof(Bytes)> tabulate(unsigned first, Rule rule) {
    std::array<std::int8_t, sizeof(Bytes)> bytes{};
    for (std::int8_t& byte : bytes) byte = static_cast<std::int8_t>(rule(first++));
    return bytes;
}

// The 32 flags from number `First` on.
template <unsigned First>
HEARTLESS_INLINE void spread(Moves set, std::uint8_t* flags) {
    constexpr auto byte_of = tabulate(First, [](unsigned flag) { return flag / 8; });
    constexpr auto bit_of = tabulate(First, [](unsigned flag) { return 1 << flag % 8; });
    const auto bytes = Bytes(look_up(Bytes(Quads{} + set), __builtin_bit_cast(Quads, byte_of)));
    const auto bits = __builtin_bit_cast(Bytes, bit_of);
    const Bytes ones = ((bytes & bits) == bits) & 1;
    std::memcpy(flags + First, &ones, sizeof(ones));
}

// `draw_bit` in each quad: finds the byte that holds the wanted bit, and then the bit.
HEARTLESS_INLINE Quads draw_bits(Quads sets, Quads fractions) {
    constexpr auto by_nibble = tabulate(0, [](unsigned place) { return count(place % 16); });
    const auto table = __builtin_bit_cast(Bytes, by_nibble);
    constexpr std::uint64_t low_nibbles = 0x0F * every_byte;
    Quads totals = look_up(table, sets & low_nibbles) + look_up(table, (sets >> 4) & low_nibbles);
    totals += totals << 8;
    totals += totals << 16;
    totals += totals << 32;
    const Quads wanted = Quads(_mm256_mul_epu32(__m256i(totals >> 56), __m256i(fractions))) >> 32;

    constexpr auto quad_starts = tabulate(0, [](unsigned place) { return place & 8; });
    const auto low_bytes = __builtin_bit_cast(Quads, quad_starts);
    const auto passed = Quads(Bytes(totals) <= Bytes(look_up(Bytes(wanted), low_bytes)));
    const Quads shift = sum_bytes(passed & (8 * every_byte)) & 63;
    const Quads still_wanted = wanted - ((totals << 8) >> shift);

    const Quads prefixes = look_up(Bytes(sets >> shift), low_bytes) & 0xFF7F'3F1F'0F07'0301;
    const Quads counts =
        look_up(table, prefixes & low_nibbles) + look_up(table, (prefixes >> 4) & low_nibbles);
    const auto below = Quads(Bytes(counts) <= Bytes(look_up(Bytes(still_wanted), low_bytes)));
    return (shift + sum_bytes(below & every_byte)) | Quads(sets == 0);
}

void convert(const Rules& rules, std::span<std::uint64_t> sets) { to_moves_in_place(rules, sets); }

void spread_all(std::span<const Moves> sets, std::uint8_t* flags) {
    for (const Moves set : sets) {
        spread<0>(set, flags);
        spread<move_count - sizeof(Bytes)>(set, flags);
        flags += move_count;
    }
}

void draw_all(std::span<const Moves> sets, std::int64_t* draws) {
    std::size_t row = 0;
    for (; row + quads <= sets.size(); row += quads) {
        Quads some_sets;
        Quads some_draws;
        std::memcpy(&some_sets, &sets[row], sizeof(Quads));
        std::memcpy(&some_draws, draws + row, sizeof(Quads));
        some_draws = draw_bits(some_sets, some_draws);
        std::memcpy(draws + row, &some_draws, sizeof(Quads));
    }
    portable_columns.draw_moves(sets.subspan(row), draws + row);
}

}  // namespace
}  // namespace heartless::avx2

HEARTLESS_END_TARGET

constinit const heartless::ColumnKernels heartless::avx2_columns{avx2::convert, avx2::spread_all,
                                                                 avx2::draw_all};
#endif
