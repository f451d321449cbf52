// heartless/solver.hpp.
#include "game/api.hpp"

#include <algorithm>

#include "heartless/solver.hpp"
#include "platform/threads.hpp"
#include "solver/best_pass.hpp"
#include "solver/perft.hpp"
#include "solver/questions.hpp"
#include "solver/selfish/selfish.hpp"
#include "solver/solver.hpp"

namespace heartless::api {
namespace {

heartless::Problem problem_in(const State& state, const Side& side) {
    const heartless::State& core = state.core();
    return problem_of(core.rules(), core.phase(), core.position(), side);
}

const Limits& checked(const Limits&& limits) = delete;
const Limits& checked(const Limits& limits) {
    check_time_limit(limits.seconds);
    return limits;
}

Solution to_public(const heartless::Rules& rules, const heartless::Solution& found) {
    Solution solution{found.low, found.high, {}, found.nodes};
    solution.line.reserve(found.line.size());
    for (const Card card : found.line) solution.line.push_back(rules.to_move(card));
    solution.equals = listed(rules.to_moves(found.equals));
    return solution;
}

SelfishScores to_public(const heartless::Rules& rules, const std::optional<Scores>& scores) {
    if (!scores) return std::nullopt;
    return std::vector(scores->begin(), scores->begin() + rules.players);
}

}  // namespace

Solver::Solver(std::size_t memory_mb, int threads)
    : memory_mb_(read_memory_mb(memory_mb)),
      core_(std::make_unique<heartless::Solver>(memory_mb, useful_threads(read_threads(threads)))) {
}

Solver::~Solver() = default;

Solution Solver::solve(const State& state, const Side& side, const Limits& limits) {
    const auto [rules, position, seats] = problem_in(state, side);
    return to_public(*rules, core_->solve(*rules, position, seats, checked(limits)));
}

Solution Solver::value(const State& state, const Side& side, const Limits& limits) {
    const auto [rules, position, seats] = problem_in(state, side);
    return to_public(*rules, core_->value(*rules, position, seats, checked(limits)));
}

std::map<Move, Solution> Solver::solve_moves(const State& state, const Side& side,
                                             const Limits& limits) {
    const auto [rules, position, seats] = problem_in(state, side);
    std::map<Move, Solution> moves;
    for (const auto& [card, found] : core_->solve_moves(*rules, position, seats, checked(limits)))
        moves[rules->to_move(card)] = to_public(*rules, found);
    return moves;
}

Solution Solver::solve_pass(const State& state, std::optional<Seat> seat, const Limits& limits) {
    const heartless::State& core = state.core();
    const BestPass best = best_pass(*core_, core, last_to_pass(core, seat), checked(limits));
    Solution solution = to_public(core.rules(), best.solution);
    solution.cards = best.cards;
    return solution;
}

std::vector<Solution> Solver::solve_many(const std::vector<Problem>& problems,
                                         const Limits& limits) {
    const auto posed = problems_of(problems.size(), [&](std::size_t number) {
        return problem_in(problems[number].state, problems[number].side);
    });
    std::vector<Solution> solutions;
    solutions.reserve(posed.size());
    for (const heartless::Solution& found : core_->solve_many(posed, checked(limits)))
        solutions.push_back(to_public(*posed[solutions.size()].rules, found));
    return solutions;
}

std::optional<bool> Solver::can_slam(const State& state, std::optional<Seat> seat,
                                     const Limits& limits) {
    const heartless::Rules& rules = state.rules().core();
    const Position& position = position_in_play(state.core());
    const Seat asked = seat_asked_of(state.core(), seat);
    check_slam_question(rules, position);
    return core_->can_slam(rules, position, asked, checked(limits));
}

std::optional<bool> Solver::can_avoid(const State& state, std::optional<Seat> seat,
                                      const Cards& cards, const Limits& limits) {
    const heartless::Rules& rules = state.rules().core();
    const Position& position = position_in_play(state.core());
    const Seat asked = seat_asked_of(state.core(), seat);
    const Moves avoided = at<InvalidQuestion>("cards", [&] { return moves_of(cards); });
    check_cards_to_avoid(rules, avoided);
    return core_->can_avoid(rules, position, asked, rules.to_cards(avoided), checked(limits));
}

SelfishScores Solver::solve_selfish(const State& state, const Limits& limits) const {
    const heartless::Rules& rules = state.rules().core();
    check_selfish_question(rules);
    const Position& position = position_in_play(state.core());
    return to_public(rules, heartless::solve_selfish(rules, position, memory_mb_, checked(limits)));
}

std::map<Move, SelfishScores> Solver::solve_selfish_moves(const State& state,
                                                          const Limits& limits) const {
    const heartless::Rules& rules = state.rules().core();
    check_selfish_question(rules);
    const Position& position = position_in_play(state.core());
    std::map<Move, SelfishScores> moves;
    for (const auto& [card, scores] :
         heartless::solve_selfish_moves(rules, position, memory_mb_, checked(limits))) {
        moves[rules.to_move(card)] = to_public(rules, scores);
    }
    return moves;
}

// The side takes the card with the lowest ceiling, and the others that with the highest floor.
Solution best_of(const std::map<Move, Solution>& moves, bool is_sides_turn) {
    if (moves.empty()) throw InvalidQuestion("there is no card to choose from", "deal-over");
    const auto pick = [&](int a, int b) { return is_sides_turn ? std::min(a, b) : std::max(a, b); };
    Solution best = moves.begin()->second;
    best.nodes = 0;
    best.equals = {};
    for (const auto& [card, after] : moves) {
        if (is_sides_turn ? after.high < best.high : after.low > best.low) best.line = after.line;
        best.low = pick(best.low, after.low);
        best.high = pick(best.high, after.high);
        best.nodes += after.nodes;
    }
    return best;
}

std::optional<std::uint64_t> perft(const State& state, int depth, const Limits& limits) {
    return heartless::perft(state.core(), read_depth(depth), checked(limits));
}

}  // namespace heartless::api
