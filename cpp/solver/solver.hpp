// Exact answers with all hands visible.
#pragma once

#include <atomic>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "game/position.hpp"
#include "solver/cuts.hpp"
#include "solver/limits.hpp"

namespace heartless {

class KnownValues;
class Prover;
struct Networks;

// The move-ordering networks of weights/, which are built in. The first call unpacks them.
const Networks& fitted_networks();

struct Solution {
    // Proven bounds on the value; equal unless a limit cut in.
    int low = 0;
    int high = 0;
    // Play that reaches the value. If a time limit cut in before that was proven, only the card
    // with the best proven bound for its player.
    std::vector<Card> line;
    std::uint64_t nodes = 0;
    Cards equals = 0;  // After a card: the others that are the same play.
};

// A seat's try for every trick that is left.
struct Attempt {
    bool succeeds = false;        // Against any defence.
    std::vector<Card> line = {};  // To the end of the deal, or of the first trick that it loses.
};

// A glance asks only the rough game, which finds most good bounds for little.
enum class Scrutiny : std::uint8_t { glance, full };

struct Problem {
    const Rules* rules = nullptr;
    Position position;
    Seats side = 0;
};

// The legal cards after a line, the most wanted first. Each line extends the one before.
using Preference = std::function<std::vector<Card>(std::span<const Card> line)>;

// A position may be mid-trick or over. Questions are ones that questions.hpp accepts. One thread
// calls a Solver at a time, and a call that is stopped returns what it has proven.
class Solver {
public:
    // Keeps a reference to `networks`.
    Solver(std::size_t memory_mb, int threads, const Cuts& cuts = {},
           const Networks& networks = fitted_networks());
    ~Solver();
    Solver(const Solver&) = delete;
    Solver& operator=(const Solver&) = delete;
    Solver(Solver&&) = delete;
    Solver& operator=(Solver&&) = delete;

    // The lowest sum of its final scores that `side` can guarantee against all the other seats.
    Solution solve(const Rules& rules, const Position& position, Seats side, const Limits& limits);

    // The same, without the line, which costs a few percent more.
    Solution value(const Rules& rules, const Position& position, Seats side, const Limits& limits);

    // The line that reaches the problem's `value` with the most wanted card at every turn. Empty if
    // a limit cut in.
    std::vector<Card> preferred_line(const Problem& problem, int value,
                                     const Preference& preference, const Limits& limits);

    // Prepares for the start of a trick. Deals that differ only in who has the `passable` cards
    // then share what is proven, and what the move ordering has learnt.
    void turn_to(const Problem& problem, Cards passable);

    // Bounds that meet under `score`, or show that the value is not under it, if the scrutiny is
    // full.
    Solution try_for_under(const Problem& problem, int score, Scrutiny scrutiny,
                           const Limits& limits);

    // The value after each legal card; each line starts with that card.
    std::vector<std::pair<Card, Solution>> solve_moves(const Rules& rules, const Position& position,
                                                       Seats side, const Limits& limits);

    // Whether `seat` can force a slam or, where the rules have capot, take every trick.
    std::optional<bool> can_slam(const Rules& rules, const Position& position, Seat seat,
                                 const Limits& limits);

    // The deal is not over. A partner helps, and with pooled partners its tricks count too.
    std::optional<Attempt> try_for_the_rest(const Rules& rules, Position position, Seat seat,
                                            const Limits& limits);

    // Whether `seat` can be sure to end the deal with none of `cards`.
    std::optional<bool> can_avoid(const Rules& rules, const Position& position, Seat seat,
                                  Cards cards, const Limits& limits);

    // One solution a problem, in order, whose line is only the best card. The time limit is for
    // each; an interruption stops all.
    std::vector<Solution> solve_many(std::span<const Problem> problems, const Limits& limits);

    // How many of so many questions its threads and memory would best work on side by side.
    int most_at_once(std::size_t questions) const;

    // For solvers side by side, before the first question: its other threads are then only those
    // that are `spare` among them all.
    void borrow_threads_from(std::atomic<int>& spare) { shared_spare_threads_ = &spare; }

private:
    Prover& prover();
    std::unique_ptr<Prover> make_prover(std::size_t sharing_with, std::atomic<int>& spare) const;

    std::size_t bytes_;
    int threads_;
    Cuts cuts_;
    const Networks* networks_;
    std::unique_ptr<KnownValues> known_;
    std::atomic<int> spare_threads_ = 0;
    std::atomic<int>* shared_spare_threads_ = nullptr;
    std::unique_ptr<Prover> prover_;  // Made when it is first needed.
};

}  // namespace heartless
