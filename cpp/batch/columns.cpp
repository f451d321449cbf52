#include "batch/columns.hpp"

#include "batch/bits.hpp"

namespace heartless {
namespace {

void to_moves(const Rules& rules, std::span<std::uint64_t> sets) { to_moves_in_place(rules, sets); }

void spread_moves(std::span<const Moves> sets, std::uint8_t* flags) {
    for (const Moves set : sets) {
        spread_bits<move_count>(set, flags);
        flags += move_count;
    }
}

void draw_moves(std::span<const Moves> sets, std::int64_t* draws) {
    for (const Moves set : sets) {
        auto fraction = static_cast<std::uint32_t>(*draws);
        *draws++ = set == 0 ? -1 : draw_bit(set, fraction);
    }
}

}  // namespace

constinit const ColumnKernels portable_columns{to_moves, spread_moves, draw_moves};

}  // namespace heartless
