// Solver::solve_many: one problem a thread, and the threads that run out help the others.
#include <algorithm>
#include <numeric>

#include "platform/threads.hpp"
#include "solver/solver.hpp"
#include "solver/valuation.hpp"

namespace heartless {
namespace {

// A guess at how the work compares. It grows with the cards left, then with the opponents' choices:
// their cards that do not touch.
int hardness(const Problem& problem) {
    const Position& position = problem.position;
    int choices = 0;
    for (Seat seat = 0; seat < problem.rules->players; ++seat) {
        const Cards hand = position.hands[seat];
        if (!has_seat(problem.side, seat)) choices += count(hand & ~(hand >> 1));
    }
    return 64 * count(cards_in_hands(position)) + choices;
}

std::vector<std::size_t> hardest_first(std::span<const Problem> problems) {
    std::vector<int> guess(problems.size());
    std::ranges::transform(problems, guess.begin(), hardness);
    std::vector<std::size_t> order(problems.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, std::greater(),
                             [&](std::size_t index) { return guess[index]; });
    return order;
}

Solution solve_one(Prover& prover, const Problem& problem, const Limits& limits) {
    Valuation valuation(prover, problem, limits);
    Solution solution = valuation.value_and_card(problem.position);
    valuation.extend_line(solution, problem.position, 1);
    return solution;
}

}  // namespace

std::vector<Solution> Solver::solve_many(std::span<const Problem> problems, const Limits& limits) {
    if (problems.empty()) return {};
    prover_.reset();  // Its memory is needed here.
    const int provers = most_at_once(problems.size());
    std::atomic<int> spare = threads_ - provers;

    const std::vector<std::size_t> order = hardest_first(problems);
    std::vector<Solution> solutions(problems.size());
    std::atomic<std::size_t> started = 0;
    const Limits no_time_limit{std::nullopt, limits.interrupted};
    Watch caller(no_time_limit);
    const Workload one_each{static_cast<std::size_t>(provers), 1, provers,
                            [&] { return caller.look(); }};
    share_out(one_each, [&](auto /*first*/, auto /*end*/, const MustStop& must_stop) {
        const auto prover = make_prover(provers, spare);
        for (std::size_t next = 0; !must_stop() && (next = started++) < order.size();) {
            solutions[order[next]] =
                solve_one(*prover, problems[order[next]], {limits.seconds, must_stop});
        }
        ++spare;
    });
    return solutions;
}

}  // namespace heartless
