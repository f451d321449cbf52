// A solver for each of the last few sides, so that a step along a line reuses its table.
//
// A table holds proofs for one side only, and at each card it is usually another's turn.
#pragma once

#include <list>
#include <memory>
#include <mutex>

#include "heartless/engine.hpp"
#include "heartless/solver.hpp"

namespace heartless::api::calls {

class KeptSolvers {
public:
    // The caller has it alone until it lets go. If the side's own is busy, it gets a new one.
    std::shared_ptr<Solver> borrow(const Side& side, int players, const EngineOptions& options);

    void clear();

private:
    struct Kept {
        Kept(Side for_side, std::size_t memory_mb, int threads)
            : side(std::move(for_side)), solver(memory_mb, threads) {}

        Side side;
        Solver solver;
        std::timed_mutex in_use;
    };

    std::shared_ptr<Kept> kept_for(const Side& side, int players, const EngineOptions& options);

    std::mutex mutex_;                       // For the two below.
    std::list<std::shared_ptr<Kept>> kept_;  // The least recently used comes first.
    std::size_t room_ = 0;
};

}  // namespace heartless::api::calls
