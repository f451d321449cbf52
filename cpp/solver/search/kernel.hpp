// The whole search, in the namespace HEARTLESS_KERNEL and for the extensions HEARTLESS_TARGET.
#pragma once

// Everything that is shared between kernels comes first: see platform/isa.hpp.
#include <algorithm>
#include <array>
#include <cstdint>
#include <functional>
#include <limits>
#include <optional>
#include <utility>

#include "solver/ordering/card_features.hpp"
#include "solver/ordering/node_features.hpp"
#include "solver/search/bounds.hpp"
#include "solver/search/kernels.hpp"
#include "solver/search/keys.hpp"
#include "solver/search/observer.hpp"
#include "solver/search/partition.hpp"
#include "solver/search/relaxed_moves.hpp"
#include "solver/search/runs.hpp"

#ifdef HEARTLESS_TARGET
HEARTLESS_BEGIN_TARGET(HEARTLESS_TARGET)
#endif

// clang-format off: each needs the one before
#include "solver/search/decide.hpp"
#include "solver/search/relaxed_search.hpp"
#include "solver/search/exact_search.hpp"
// clang-format on

namespace heartless::HEARTLESS_KERNEL {

static int run(SearchContext& context, Worker& worker, const Probe& probe) {
    ExactSearch search(context, worker);
    if (probe.query == Query::bound) return search.bound(probe.now, probe.budget);
    if (probe.query == Query::card_that_works)
        return search.card_that_works(probe.now, probe.budget);
    return search.relaxed_bound(probe.now, probe.budget, probe.level);
}

}  // namespace heartless::HEARTLESS_KERNEL

#ifdef HEARTLESS_TARGET
HEARTLESS_END_TARGET
#endif

// NOLINTNEXTLINE(misc-definitions-in-headers): each kernel includes this file once
int heartless::HEARTLESS_KERNEL::answer(SearchContext& context, Worker& worker,
                                        const Probe& probe) {
    return run(context, worker, probe);
}
