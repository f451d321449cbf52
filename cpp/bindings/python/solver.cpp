// States come in by value: another Python thread may move on while the GIL is released.
#include <tuple>

#include "bindings/python/bindings.hpp"
#include "bindings/python/long_call.hpp"
#include "bindings/python/shared_batch.hpp"
#include "bindings/python/shared_solver.hpp"
#include "game/words.hpp"
#include "heartless/errors.hpp"
#include "solver/perft.hpp"
#include "solver/questions.hpp"
#include "solver/selfish.hpp"

// NOLINTBEGIN(performance-unnecessary-value-param)
namespace heartless::bindings {
namespace {

using Seconds = std::optional<double>;
using SolutionTuple = std::tuple<int, int, std::vector<Move>, std::uint64_t>;

// Low, high, the best move or -1, and nodes, each with one entry a state.
using Columns =
    std::tuple<std::vector<int>, std::vector<int>, std::vector<int>, std::vector<std::uint64_t>>;

template <typename Call>
auto ask(SharedSolver& shared, Seconds seconds, Call call, std::size_t tasks = 1,
         py::handle progress = {}) {
    TurnTaker& solver = shared.in_this_process();
    return long_call(
        seconds, [&](const Limits& limits) { return solver.use(limits, tasks, call); }, progress);
}

std::vector<Move> moves_of(const Rules& rules, const std::vector<Card>& cards) {
    std::vector<Move> moves;
    moves.reserve(cards.size());
    for (const Card card : cards) moves.push_back(rules.to_move(card));
    return moves;
}

SolutionTuple to_tuple(const Rules& rules, const Solution& solution) {
    return {solution.low, solution.high, moves_of(rules, solution.line), solution.nodes};
}

const Position& position_for(const State& state, Seat seat) {
    checked_side(state.rules(), seat >= 0 && seat < max_players ? seat_bit(seat) : 0);
    return position_in_play(state);
}

SolutionTuple solve(SharedSolver& shared, State state, Seats side, Seconds seconds,
                    std::optional<py::function> progress) {
    side = checked_side(state.rules(), side);
    const Position& position = position_in_play(state);
    const auto call = [&](Solver& solver, const Limits& limits) {
        return solver.solve(state.rules(), position, side, limits);
    };
    return to_tuple(state.rules(),
                    ask(shared, seconds, call, 1, progress ? *progress : py::handle()));
}

SolutionTuple value(SharedSolver& shared, State state, Seats side, Seconds seconds) {
    side = checked_side(state.rules(), side);
    const Position& position = position_in_play(state);
    return to_tuple(state.rules(), ask(shared, seconds, [&](Solver& solver, const Limits& limits) {
                        return solver.value(state.rules(), position, side, limits);
                    }));
}

std::map<Move, SolutionTuple> solve_moves(SharedSolver& shared, State state, Seats side,
                                          Seconds seconds, std::optional<py::function> progress) {
    side = checked_side(state.rules(), side);
    const Position& position = position_in_play(state);
    const auto call = [&](Solver& solver, const Limits& limits) {
        return solver.solve_moves(state.rules(), position, side, limits);
    };
    const auto solutions = ask(shared, seconds, call, 1, progress ? *progress : py::handle());
    std::map<Move, SolutionTuple> moves;
    for (const auto& [card, solution] : solutions) {
        moves[state.rules().to_move(card)] = to_tuple(state.rules(), solution);
    }
    return moves;
}

std::optional<bool> can_slam(SharedSolver& shared, State state, Seat seat, Seconds seconds) {
    const Position& position = position_for(state, seat);
    check_slam_question(state.rules(), position);
    return ask(shared, seconds, [&](Solver& solver, const Limits& limits) {
        return solver.can_slam(state.rules(), position, seat, limits);
    });
}

std::optional<bool> can_avoid(SharedSolver& shared, State state, Seat seat, Moves cards,
                              Seconds seconds) {
    const Position& position = position_for(state, seat);
    const Rules& rules = state.rules();
    check_cards_to_avoid(rules, cards);
    return ask(shared, seconds, [&](Solver& solver, const Limits& limits) {
        return solver.can_avoid(rules, position, seat, rules.to_cards(cards), limits);
    });
}

// `problem(n)` makes number n of `size`, or throws InvalidQuestion.
template <typename MakeProblem>
Columns solve_each(SharedSolver& shared, std::size_t size, Seconds seconds, MakeProblem problem) {
    if (size == 0) return {};
    std::vector<Problem> problems;
    problems.reserve(size);
    try {
        while (problems.size() < size) problems.push_back(problem(problems.size()));
    } catch (const InvalidQuestion& error) {
        throw InvalidQuestion(
            words("states[", std::to_string(problems.size()), "]: ", error.what()), error.code);
    }
    const std::vector<Solution> solutions = ask(
        shared, seconds,
        [&](Solver& solver, const Limits& limits) { return solver.solve_many(problems, limits); },
        problems.size());

    Columns columns;
    auto& [low, high, best, nodes] = columns;
    for (std::size_t i = 0; i < solutions.size(); ++i) {
        const Solution& solution = solutions[i];
        low.push_back(solution.low);
        high.push_back(solution.high);
        best.push_back(solution.line.empty() ? -1 : problems[i].rules->to_move(solution.line[0]));
        nodes.push_back(solution.nodes);
    }
    return columns;
}

Columns solve_many(SharedSolver& shared, const std::vector<std::pair<State, Seats>>& questions,
                   Seconds seconds) {
    return solve_each(shared, questions.size(), seconds, [&](std::size_t number) {
        const auto& [state, seats] = questions[number];
        const Seats side = checked_side(state.rules(), seats);
        return Problem{&state.rules(), position_in_play(state), side};
    });
}

// `sides` holds one for all rows or one for each. An empty side stands for that of the seat to
// play.
Columns solve_batch(SharedSolver& shared, const SharedBatch& rows, const std::vector<Seats>& sides,
                    Seconds seconds) {
    const Batch& batch = rows.read();
    return solve_each(shared, batch.size(), seconds, [&](std::size_t number) {
        const Row& row = batch.rows()[number];
        Seats side = sides.at(sides.size() == 1 ? 0 : number);
        if (side == 0 && row.phase == Phase::over) {
            throw InvalidQuestion("the deal is over, so no seat is to play: name one", "deal-over");
        }
        if (side == 0) side = batch.rules().side_of(row.position.turn);
        side = checked_side(batch.rules(), side);
        // The row's State knows how to word the refusal.
        if (row.phase < Phase::play) position_in_play(batch.state(number));
        return Problem{&batch.rules(), row.position, side};
    });
}

std::optional<std::vector<int>> selfish_scores(State state, std::size_t memory_mb,
                                               Seconds seconds) {
    check_selfish_question(state.rules());
    const Position& position = position_in_play(state);
    const auto scores = long_call(seconds, [&](const Limits& limits) {
        return solve_selfish(state.rules(), position, memory_mb, limits);
    });
    if (!scores) return std::nullopt;
    return std::vector(scores->begin(), scores->begin() + state.rules().players);
}

std::uint64_t count_sequences(State state, int depth) {
    return long_call(std::nullopt, [&](const Limits& limits) {
        // With no time limit, only an interruption leaves no count, and that raises.
        return perft(state, depth, limits).value_or(0);
    });
}

}  // namespace

void bind_solver(py::module_& module) {
    using py::arg;
    bind_class<StopFlag>(module, "StopFlag")
        .def(py::init<>())
        .def("set", [](const StopFlag& flag) { *flag.is_set = true; })
        .def("obey", [](const StopFlag& flag) { obeyed_flag = flag; });
    bind_class<SharedSolver>(module, "Solver")
        .def(py::init<std::size_t, int>(), arg("memory_mb"), arg("threads"))
        .def("abandon", [](SharedSolver& shared) { shared.in_this_process().abandon(); })
        .def("solve", solve, arg("state"), arg("side"), arg("seconds"), arg("progress"))
        .def("value", value, arg("state"), arg("side"), arg("seconds"))
        .def("solve_moves", solve_moves, arg("state"), arg("side"), arg("seconds"), arg("progress"))
        .def("can_slam", can_slam, arg("state"), arg("seat"), arg("seconds"))
        .def("can_avoid", can_avoid, arg("state"), arg("seat"), arg("cards"), arg("seconds"))
        .def("solve_many", solve_many, arg("questions"), arg("seconds"))
        .def("solve_batch", solve_batch, arg("batch"), arg("sides"), arg("seconds"));
    module.def("solve_selfish", selfish_scores, arg("state"), arg("memory_mb"), arg("seconds"));
    module.def("checked_side", checked_side, arg("rules"), arg("seats"));
    module.def("perft", count_sequences, arg("state"), arg("depth"));
}

}  // namespace heartless::bindings
// NOLINTEND(performance-unnecessary-value-param)
