// Exact answers, with all hands visible (double dummy). Link heartless::solver.
#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <vector>

#include "heartless/limits.hpp"
#include "heartless/state.hpp"

namespace heartless {
class Solver;
}

namespace heartless::api {

inline constexpr std::size_t default_memory_mb = 256;

// A side's value, or proven bounds on it if a limit cut in.
struct Solution {
    int low = 0;
    int high = 0;
    Cards line;  // Play that reaches the value; if a limit cut in, as little as the best card.
    std::uint64_t nodes = 0;
    Cards equals = {};  // From `solve_moves`: the other cards that are the same play.
    Cards cards = {};   // From `solve_pass`: the pass, for each receiver in turn.

    std::optional<int> value() const { return low == high ? std::optional(low) : std::nullopt; }

    // Empty if the deal is over, or if there was no time even for that.
    std::optional<Move> best() const {
        return line.empty() ? std::nullopt : std::optional(line.front());
    }
};

// By seat. Empty if a limit cut in.
using SelfishScores = std::optional<std::vector<int>>;

// A state, and the side to solve it for.
struct Problem {
    State state;
    Side side = {};
};

// It keeps its transposition table between calls. One thread uses it at a time, and needs 256 KB of
// stack, or 1 MB if the library was built without optimisation. A state must be in play or over,
// but for `solve_pass`. An empty `seat` is the seat to play, and an empty `side` is that seat with
// any partner.
class Solver {
public:
    explicit Solver(std::size_t memory_mb = default_memory_mb, int threads = 1);
    Solver(const Solver&) = delete;
    Solver& operator=(const Solver&) = delete;
    ~Solver();

    // The lowest total of final scores that `side` can guarantee against all the others.
    Solution solve(const State& state, const Side& side = {}, const Limits& limits = {});

    // The same without the line, which saves a few percent.
    Solution value(const State& state, const Side& side = {}, const Limits& limits = {});

    // The value after each legal card. The time limit is for all of them.
    std::map<Move, Solution> solve_moves(const State& state, const Side& side = {},
                                         const Limits& limits = {});

    // The best pass for `seat`, when all the others have passed. The line is the play after it.
    Solution solve_pass(const State& state, std::optional<Seat> seat = {},
                        const Limits& limits = {});

    // One solution a problem, in order, whose line is only the best card. The time limit is for
    // each.
    std::vector<Solution> solve_many(const std::vector<Problem>& problems,
                                     const Limits& limits = {});

    // Whether `seat` can be sure to shoot the moon (in Polignac, to take every trick), and to take
    // none of `cards`. Empty if a limit cut in.
    std::optional<bool> can_slam(const State& state, std::optional<Seat> seat = {},
                                 const Limits& limits = {});
    std::optional<bool> can_avoid(const State& state, std::optional<Seat> seat, const Cards& cards,
                                  const Limits& limits = {});

    // Every seat's score if each minimises its own.
    SelfishScores solve_selfish(const State& state, const Limits& limits = {}) const;

    // The same after each legal card. The time limit is for all of them.
    std::map<Move, SelfishScores> solve_selfish_moves(const State& state,
                                                      const Limits& limits = {}) const;

    // For the library's own use.
    heartless::Solver& core() { return *core_; }

private:
    std::size_t memory_mb_;
    std::unique_ptr<heartless::Solver> core_;
};

// A position's solution, from those after each of its legal cards, of which there must be one.
Solution best_of(const std::map<Move, Solution>& moves, bool is_sides_turn);

// The number of legal sequences of `depth` moves. Empty if a limit cut in.
std::optional<std::uint64_t> perft(const State& state, int depth, const Limits& limits = {});

}  // namespace heartless::api
