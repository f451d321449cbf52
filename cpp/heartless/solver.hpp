// Exact answers, with all hands visible (double dummy). Link heartless::solver.
#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <vector>

#include "heartless/state.hpp"

namespace heartless {
class Solver;
}

namespace heartless::api {

// Seats that play together. If it is empty, it is the seat to play and any partner.
using Side = std::vector<Seat>;

// Empty for no limit.
using Seconds = std::optional<double>;

struct Solution {
    int low = 0;  // These bounds are proven, even if time ran out.
    int high = 0;
    Cards line;  // Play that reaches the value; if time ran out, as little as the best card.
    std::uint64_t nodes = 0;

    std::optional<int> value() const { return low == high ? std::optional(low) : std::nullopt; }
};

// It keeps its transposition table between calls. One thread uses it at a time, and needs 256 KB of
// stack, or 1 MB if the library was built without optimisation. A state must be in play or over.
class Solver {
public:
    explicit Solver(std::size_t memory_mb = 256, int threads = 1);
    Solver(const Solver&) = delete;
    Solver& operator=(const Solver&) = delete;
    ~Solver();

    // The lowest total of final scores that `side` can guarantee against all the others.
    Solution solve(const State& state, const Side& side = {}, Seconds time_limit = {});

    // The same after each legal card. The time limit is for all of them.
    std::map<Move, Solution> solve_moves(const State& state, const Side& side = {},
                                         Seconds time_limit = {});

    // Whether `seat` can be sure to shoot the moon, and to take none of `cards`. Empty if time ran
    // out.
    std::optional<bool> can_slam(const State& state, Seat seat, Seconds time_limit = {});
    std::optional<bool> can_avoid(const State& state, Seat seat, const Cards& cards,
                                  Seconds time_limit = {});

private:
    std::unique_ptr<heartless::Solver> core_;
};

}  // namespace heartless::api
