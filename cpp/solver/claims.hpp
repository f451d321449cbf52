// Claims: finishing a deal whose outcome is no longer in doubt. The passing and bidding are done.
#pragma once

#include <cstddef>
#include <cstdint>
#include <limits>
#include <optional>

#include "game/scoring.hpp"
#include "solver/solver.hpp"

namespace heartless {

// A claim succeeds if `seat` can win every trick that is left, or if the deal is decided: every
// legal way to finish gives the same scores. The line then finishes the deal; otherwise it shows a
// defence. Empty if a limit cut in. The deal is not over.
std::optional<Attempt> judge_claim(const Rules& rules, const Position& position, Seat seat,
                                   const Limits& limits);

// The nodes that some searches may visit between them, and the memory of each.
struct ClaimBudget {
    Watch watch;
    std::size_t memory_mb;
    std::uint64_t most_nodes = std::numeric_limits<std::uint64_t>::max();

    // Counts a node. True once the searches must stop.
    bool spend() { return watch.tick() || watch.nodes() > most_nodes; }
};

// The two ways to succeed, by plain searches that start at once, and so suit many short endings.
// Each is false if the budget runs out.
bool proves_the_rest(const Rules& rules, const Position& position, Seat seat, ClaimBudget& budget);
bool proves_decided(const Rules& rules, const Position& position, ClaimBudget& budget);

// These three are for the start of a trick.

Scores if_the_rest_goes_to(const Rules& rules, Position position, Seat seat);

// Whether the leader takes every trick, however anyone plays.
bool must_take_the_rest(const Rules& rules, const Position& position);

// Whether the scores are the same whoever takes the tricks. It does not ask who holds which card.
bool nothing_counts(const Rules& rules, const Position& position);

}  // namespace heartless
