// The hooks through which a program can watch the search, as tools/fit_ordering does to collect
// training samples. It builds the kernels with a class of its own as HEARTLESS_OBSERVER.
#pragma once

#include "platform/isa.hpp"

namespace heartless {

struct NoObserver {
    // Lives for as long as a trick is being searched.
    struct InTrick {
        HEARTLESS_INLINE explicit InTrick(int /*tricks_left*/) {}
    };

    // Before a choice among several moves, with the arguments of `decide`.
    template <typename... Choice>
    HEARTLESS_INLINE static void see_choice(Choice&&... /*choice*/) {}

    // Whether the observer is itself trying moves of the trick that is being searched.
    static constexpr bool is_trying_moves() { return false; }
};

}  // namespace heartless

#ifndef HEARTLESS_OBSERVER
#define HEARTLESS_OBSERVER NoObserver
#endif
