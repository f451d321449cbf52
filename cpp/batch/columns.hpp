// The kernels that work down a column of bitboards, one for each row of a batch.
#pragma once

#include <cstdint>
#include <span>

#include "game/rules.hpp"
#include "platform/isa.hpp"

namespace heartless {

struct ColumnKernels {
    // Turns Cards into Moves.
    void (*to_moves)(const Rules& rules, std::span<std::uint64_t> sets);

    // Writes a 0 or a 1 for each move of each set.
    void (*spread_moves)(std::span<const Moves> sets, std::uint8_t* flags);

    // Replaces each 32-bit fraction in `draws` by the move that `draw_bit` takes with it, or by -1
    // where the set is empty.
    void (*draw_moves)(std::span<const Moves> sets, std::int64_t* draws);
};

extern const ColumnKernels portable_columns;
#ifdef HEARTLESS_X86_TARGETS
extern const ColumnKernels avx2_columns;  // AVX-512 uses them too.
#endif

// Compilers turn this into vector code, for the instruction set of its caller.
HEARTLESS_INLINE void to_moves_in_place(const Rules& rules, std::span<std::uint64_t> sets) {
    for (std::uint64_t& set : sets) set = rules.to_moves(set);
}

}  // namespace heartless
