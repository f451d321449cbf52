// The hot code, compiled once for each instruction set.
#pragma once

#include "platform/isa.hpp"
#include "solver/search/card_node.hpp"
#include "solver/search/worker.hpp"

namespace heartless {

// The methods of ExactSearch.
enum class Query : std::uint8_t { bound, relaxed_bound, card_that_works };

struct Probe {
    Query query;
    CardNode now;
    int budget;
    RelaxationLevel level = RelaxationLevel::rough;  // For Query::relaxed_bound.
};

using Kernel = int (*)(SearchContext& context, Worker& worker, const Probe& probe);

namespace portable {
int answer(SearchContext& context, Worker& worker, const Probe& probe);
}
namespace avx2 {
int answer(SearchContext& context, Worker& worker, const Probe& probe);
}

inline Kernel kernel_for([[maybe_unused]] Isa isa) {
#ifdef HEARTLESS_X86_TARGETS
    if (isa >= Isa::avx2) return avx2::answer;
#endif
    return portable::answer;
}

}  // namespace heartless
