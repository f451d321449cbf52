#include "solver/solver.hpp"

#include <algorithm>

#include "game/scoring.hpp"

namespace heartless {
namespace {

// Whether `side` can make the deal end in a position that meets `goal`. False once stopped.
template <typename Goal>
bool can_force(const Rules& rules, const Position& position, Seats side, Goal goal, Watch& watch) {
    if (is_over(position)) return goal(position);
    if (watch.tick()) return false;
    const bool ours = has_seat(side, position.turn);
    for (const Card card : Each(legal_cards(rules, position))) {
        if (can_force(rules, after(rules, position, card), side, goal, watch) == ours) return ours;
    }
    return !ours;
}

template <typename Goal>
std::optional<bool> decide(const Rules& rules, const Position& position, Seats side, Goal goal,
                           Watch& watch) {
    const bool forced = can_force(rules, position, side, goal, watch);
    return watch.stopped() ? std::nullopt : std::optional(forced);
}

std::optional<bool> can_hold_to(const Rules& rules, const Position& position, Seats side, int most,
                                Watch& watch) {
    const auto goal = [&](const Position& end) {
        return side_score(final_scores(rules, end), side) <= most;
    };
    return decide(rules, position, side, goal, watch);
}

std::vector<Card> line_to(const Rules& rules, Position position, Seats side, int value,
                          Watch& watch) {
    std::vector<Card> line;
    while (!is_over(position) && !watch.stopped()) {
        const bool ours = has_seat(side, position.turn);
        for (const Card card : Each(legal_cards(rules, position))) {
            const Position next = after(rules, position, card);
            if (can_hold_to(rules, next, side, ours ? value : value - 1, watch) == ours) {
                line.push_back(card);
                position = next;
                break;
            }
        }
    }
    return line;
}

Solution bisect(const Rules& rules, const Position& position, Seats side, Watch& watch) {
    const std::uint64_t nodes_before = watch.nodes();
    const int reach = count(side) * (rules.slam_worth - points_of(rules, rules.rewards) +
                                     rules.no_trick_bonus + capot_points);
    Solution solution{-reach, reach, {}, 0};
    while (solution.low < solution.high) {
        const int middle = solution.low + (solution.high - solution.low) / 2;
        const auto held = can_hold_to(rules, position, side, middle, watch);
        if (!held) break;
        (*held ? solution.high : solution.low) = *held ? middle : middle + 1;
    }
    solution.line = line_to(rules, position, side, solution.low, watch);
    solution.nodes = watch.nodes() - nodes_before;
    return solution;
}

}  // namespace

Solver::Solver(std::size_t /*memory_mb*/, int /*threads*/) {}

Solution Solver::solve(const Rules& rules, const Position& position, Seats side,
                       const Limits& limits) {
    Watch watch(limits);
    return bisect(rules, position, side, watch);
}

std::vector<std::pair<Card, Solution>> Solver::solve_moves(const Rules& rules,
                                                           const Position& position, Seats side,
                                                           const Limits& limits) {
    Watch watch(limits);
    std::vector<std::pair<Card, Solution>> moves;
    for (const Card card : Each(legal_cards(rules, position))) {
        Solution solution = bisect(rules, after(rules, position, card), side, watch);
        solution.line.insert(solution.line.begin(), card);
        moves.emplace_back(card, std::move(solution));
    }
    return moves;
}

std::optional<bool> Solver::can_slam(const Rules& rules, const Position& position, Seat seat,
                                     const Limits& limits) {
    Watch watch(limits);
    const auto goal = [&](const Position& end) {
        return rules.has_capot ? took_every_trick(end, seat) : is_slam(rules, end.taken[seat]);
    };
    return decide(rules, position, seat_bit(seat), goal, watch);
}

std::optional<bool> Solver::can_avoid(const Rules& rules, const Position& position, Seat seat,
                                      Cards cards, const Limits& limits) {
    Watch watch(limits);
    const auto goal = [&](const Position& end) { return (end.taken[seat] & cards) == 0; };
    return decide(rules, position, seat_bit(seat), goal, watch);
}

std::vector<Solution> Solver::solve_many(std::span<const Problem> problems, const Limits& limits) {
    std::vector<Solution> solutions;
    for (const Problem& problem : problems) {
        if (limits.interrupted && limits.interrupted()) break;
        solutions.push_back(solve(*problem.rules, problem.position, problem.side, limits));
    }
    return solutions;
}

}  // namespace heartless
