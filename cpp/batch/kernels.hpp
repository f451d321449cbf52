// The hot loops, compiled once for each instruction set. All give the same results.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "batch/columns.hpp"
#include "game/deal.hpp"
#include "game/position.hpp"
#include "platform/isa.hpp"

namespace heartless {

// Deals or playouts number `first` to `first + count - 1` of a seed.
struct Run {
    std::uint64_t seed = 0;
    std::uint64_t first = 0;
    std::size_t count = 0;
};

// A playout takes each card with `Chooser`, from the legal ones in the order of their bits. Its
// scores are one for each seat, playout after playout.
struct Kernels {
    std::string_view name;
    const ColumnKernels* columns;

    // As `random_deal` does.
    void (*deal)(const Rules& rules, Run run, Deal* deals);

    // Deals, with the last seat as the dealer, and plays from the first lead.
    void (*play_deals)(const Rules& rules, Run run, std::int32_t* scores);

    // `starts` holds one position for all, or one for each at the same card of the same trick.
    void (*play_positions)(const Rules& rules, std::span<const Position> starts, Run run,
                           std::int32_t* scores);
};

// Those of `chosen_isa`.
const Kernels& chosen_kernels();

// All that this processor can run.
std::vector<const Kernels*> runnable_kernels();

extern const Kernels portable_kernels;
#ifdef HEARTLESS_NEON
extern const Kernels neon_kernels;
#endif
#ifdef HEARTLESS_X86
extern const Kernels avx2_by_class_kernels;
#endif
#ifdef HEARTLESS_X86_TARGETS
extern const Kernels avx2_kernels;
extern const Kernels avx512_kernels;
extern const Kernels avx512_on_avx2_kernels;
#endif

}  // namespace heartless
