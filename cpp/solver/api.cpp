// heartless/solver.hpp.
#include "game/api.hpp"

#include "heartless/solver.hpp"
#include "platform/threads.hpp"
#include "solver/questions.hpp"
#include "solver/solver.hpp"

namespace heartless::api {
namespace {

constexpr std::size_t most_memory_mb = std::size_t{1} << 20;

Seats seats_of(const State& state, const Side& side) {
    const heartless::Rules& rules = state.rules().core();
    if (side.empty() && state.is_over()) {
        throw InvalidQuestion("the deal is over, so no seat is to play: name one", "deal-over");
    }
    Seats seats = side.empty() ? rules.side_of(state.core().turn()) : 0;
    for (const Seat seat : side)
        seats |= seat_bit(seat >= 0 && seat < max_players ? seat : max_players);
    return checked_side(rules, seats);
}

const Limits& checked(const Limits& limits) {
    if (limits.seconds && !(*limits.seconds >= 0))
        throw InvalidQuestion("a time limit must be 0 or more seconds");
    return limits;
}

Solution shown(const heartless::Rules& rules, const heartless::Solution& found) {
    Solution solution{found.low, found.high, {}, found.nodes};
    for (const Card card : found.line) solution.line.push_back(rules.to_move(card));
    return solution;
}

}  // namespace

Solver::Solver(std::size_t memory_mb, int threads) : memory_mb_(memory_mb) {
    if (memory_mb < 1 || memory_mb > most_memory_mb || threads < 1) {
        throw InvalidQuestion("a solver needs from 1 MB to 1 TB of memory, and a thread");
    }
    core_ = std::make_unique<heartless::Solver>(memory_mb, useful_threads(threads));
}

Solver::~Solver() = default;

Solution Solver::solve(const State& state, const Side& side, const Limits& limits) {
    const heartless::Rules& rules = state.rules().core();
    const Position& position = position_in_play(state.core());
    return shown(rules, core_->solve(rules, position, seats_of(state, side), checked(limits)));
}

std::map<Move, Solution> Solver::solve_moves(const State& state, const Side& side,
                                             const Limits& limits) {
    const heartless::Rules& rules = state.rules().core();
    const Position& position = position_in_play(state.core());
    std::map<Move, Solution> moves;
    for (const auto& [card, found] :
         core_->solve_moves(rules, position, seats_of(state, side), checked(limits))) {
        moves[rules.to_move(card)] = shown(rules, found);
    }
    return moves;
}

std::optional<bool> Solver::can_slam(const State& state, std::optional<Seat> asked,
                                     const Limits& limits) {
    const Position& position = position_in_play(state.core());
    seats_of(state, asked ? Side{*asked} : Side{});
    const Seat seat = asked.value_or(position.turn);
    check_slam_question(state.rules().core(), position);
    return core_->can_slam(state.rules().core(), position, seat, checked(limits));
}

std::optional<bool> Solver::can_avoid(const State& state, std::optional<Seat> asked,
                                      const Cards& cards, const Limits& limits) {
    const heartless::Rules& rules = state.rules().core();
    const Position& position = position_in_play(state.core());
    seats_of(state, asked ? Side{*asked} : Side{});
    const Seat seat = asked.value_or(position.turn);
    const Moves avoided = moves_of(cards);
    check_cards_to_avoid(rules, avoided);
    return core_->can_avoid(rules, position, seat, rules.to_cards(avoided), checked(limits));
}

}  // namespace heartless::api
