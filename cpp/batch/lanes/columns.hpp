// batch/columns.hpp, a vector of rows at a time. See shared.hpp for how to include this.
#pragma once

namespace heartless::HEARTLESS_LANES {

inline constexpr std::size_t quads = sizeof(Quads) / sizeof(std::uint64_t);

// Byte n is `first` plus n, put through `rule`.
template <typename Rule>
constexpr std::array<std::int8_t, sizeof(Bytes)> tabulate(unsigned first, Rule rule) {
    std::array<std::int8_t, sizeof(Bytes)> bytes{};
    for (std::int8_t& byte : bytes) byte = static_cast<std::int8_t>(rule(first++));
    return bytes;
}

// The flags from number `First` on, a vector at a time. The last vector overlaps the one before.
template <unsigned First>
HEARTLESS_INLINE void spread(Moves set, std::uint8_t* flags) {
    constexpr auto byte_of = tabulate(First, [](unsigned flag) { return flag / 8; });
    constexpr auto bit_of = tabulate(First, [](unsigned flag) { return 1 << flag % 8; });
    const auto bytes = Bytes(look_up(Bytes(Quads{} + set), __builtin_bit_cast(Quads, byte_of)));
    const auto bits = __builtin_bit_cast(Bytes, bit_of);
    const Bytes ones = ((bytes & bits) == bits) & 1;
    std::memcpy(flags + First, &ones, sizeof(ones));
    constexpr unsigned last = move_count - sizeof(Bytes);
    if constexpr (First < last) spread<std::min<unsigned>(First + sizeof(Bytes), last)>(set, flags);
}

// `draw_bit` in each quad: finds the byte that holds the wanted bit, and then the bit.
HEARTLESS_INLINE Quads draw_bits(Quads sets, Quads fractions) {
    Quads totals = count_in_bytes(sets);
    totals += totals << 8;
    totals += totals << 16;
    totals += totals << 32;
    const Quads wanted = multiply_halves(totals >> 56, fractions) >> 32;

    constexpr auto quad_starts = tabulate(0, [](unsigned place) { return place & 8; });
    const auto low_bytes = __builtin_bit_cast(Quads, quad_starts);
    const auto passed = Quads(Bytes(totals) <= Bytes(look_up(Bytes(wanted), low_bytes)));
    const Quads shift = sum_bytes(passed & (8 * every_byte)) & 63;
    const Quads still_wanted = wanted - ((totals << 8) >> shift);

    const Quads prefixes = look_up(Bytes(sets >> shift), low_bytes) & 0xFF7F'3F1F'0F07'0301;
    const Quads counts = count_in_bytes(prefixes);
    const auto below = Quads(Bytes(counts) <= Bytes(look_up(Bytes(still_wanted), low_bytes)));
    return (shift + sum_bytes(below & every_byte)) | Quads(sets == 0);
}

inline void convert(const Rules& rules, std::span<std::uint64_t> sets) {
    to_moves_in_place(rules, sets);
}

inline void spread_all(std::span<const Moves> sets, std::uint8_t* flags) {
    for (const Moves set : sets) {
        spread<0>(set, flags);
        flags += move_count;
    }
}

inline void draw_all(std::span<const Moves> sets, std::int64_t* draws) {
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

inline constexpr ColumnKernels columns{convert, spread_all, draw_all};

}  // namespace heartless::HEARTLESS_LANES
