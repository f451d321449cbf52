// From null-window proofs to the value of a position, and a line of play that reaches it.
#pragma once

#include <cstddef>

#include "solver/prover.hpp"
#include "solver/solver.hpp"

namespace heartless {

// Values positions of one deal for one side. Each follows by play from the first.
class Valuation {
public:
    Valuation(Prover& prover, const Rules& rules, const Position& first, Seats side, Watch& watch);

    // Only the bounds and the nodes, starting from what is `known`.
    Solution value(const Position& position, Range known = {-32768, 32767});

    // Adds cards to a solution whose value is known, up to `most_cards` or until the watch stops.
    void extend_line(Solution& solution, Position position, std::size_t most_cards);

private:
    Prover* prover_;
    const Rules* rules_;
    Seats side_;
    Watch* watch_;
};

}  // namespace heartless
