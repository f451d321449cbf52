// From null-window proofs to the value of a position, and a line of play that reaches it.
#pragma once

#include <cstddef>
#include <limits>

#include "solver/prover.hpp"
#include "solver/solver.hpp"

namespace heartless {

// Values positions of one deal for one side, under one limit. Each follows by play from the first.
class Valuation {
public:
    static constexpr Range anything{std::numeric_limits<int>::min(),
                                    std::numeric_limits<int>::max()};
    static constexpr std::size_t whole_line = std::numeric_limits<std::size_t>::max();

    Valuation(Prover& prover, const Problem& first, const Limits& limits);

    // Only the bounds and the nodes, starting from what is `known`.
    Solution value(const Position& position, Range known = anything);

    // Adds cards to a solution whose value is known, up to `most_cards` or until time runs out.
    void extend_line(Solution& solution, Position position, std::size_t most_cards);

private:
    int relaxed_value(const Position& position, const Task& task, Range range);
    void close_from_above(const Position& position, const Task& task, Range& range);
    void close_from_below(const Position& position, const Task& task, Range& range);
    bool tighten(const Position& position, const Task& task, int budget, Watch& watch,
                 Range& range);

    Prover* prover_;
    const Rules* rules_;
    Seats side_;
    Limits most_of_the_time_;
    Watch early_watch_{most_of_the_time_};
    Watch watch_;
};

}  // namespace heartless
