// States come in by value: another Python thread may move on while the GIL is released.
#include <pybind11/numpy.h>

#include <functional>
#include <limits>
#include <tuple>

#include "bindings/python/long_call.hpp"
#include "bindings/python/shared_batch.hpp"
#include "bindings/python/shared_solver.hpp"
#include "bindings/python/values.hpp"
#include "game/api.hpp"
#include "solver/questions.hpp"

// NOLINTBEGIN(performance-unnecessary-value-param)
namespace heartless::bindings {
namespace {

using Progress = std::optional<py::function>;
using SolutionTuple = std::tuple<int, int, AsCardTuple, std::uint64_t>;

// The fields of Python's Solutions.
using Columns =
    std::tuple<py::array_t<double>, py::array_t<std::int32_t>, py::array_t<std::int32_t>,
               py::array_t<std::int8_t>, py::array_t<std::int64_t>>;

SolutionTuple to_tuple(const api::Solution& found) {
    return {found.low, found.high, {found.line}, found.nodes};
}

// `card_of` gives the public number of a card in a solution's line.
template <typename Found, typename CardOf>
Columns to_columns(const std::vector<Found>& solutions, const CardOf& card_of) {
    const auto column = [&]<typename T>(T /*type*/, const auto& entry_of) {
        py::array_t<T> array(std::ssize(solutions));
        std::ranges::transform(solutions, array.mutable_data(),
                               [&](const Found& found) { return static_cast<T>(entry_of(found)); });
        return array;
    };
    const auto value = [](const Found& found) {
        return found.low == found.high ? found.low : std::numeric_limits<double>::quiet_NaN();
    };
    const auto best = [&](const Found& found) {
        return found.line.empty() ? -1 : card_of(found.line.front());
    };
    return {column(double(), value), column(std::int32_t(), std::mem_fn(&Found::low)),
            column(std::int32_t(), std::mem_fn(&Found::high)), column(std::int8_t(), best),
            column(std::int64_t(), std::mem_fn(&Found::nodes))};
}

api::Side side_named(const Value& names, int players) {
    try {
        return names.is_null() ? api::Side() : read_side(names, players, "side");
    } catch (const InvalidDeal& error) {
        throw InvalidQuestion(error.what());
    }
}

std::optional<Seat> seat_or_default(const Value& name, const api::State& state) {
    if (name.is_null()) return std::nullopt;
    return read_seat<InvalidQuestion>(name, state.rules().players(), "seat");
}

template <typename Call>
auto ask(SharedSolver& shared, Seconds seconds, Call call, const Progress& progress = {},
         std::size_t tasks = 1) {
    TurnTaker& solver = shared.in_this_process();
    return long_call(
        seconds, [&](const Limits& limits) { return solver.use(limits, tasks, call); },
        progress ? py::handle(*progress) : py::handle());
}

// `Method` is one of the Solver's that take a state and a side.
template <auto Method>
auto ask_for_side(SharedSolver& shared, const api::State& state, const Value& names,
                  Seconds seconds, const Progress& progress) {
    const api::Side side = side_named(names, state.rules().players());
    const auto call = [&](api::Solver& solver, const Limits& limits) {
        return (solver.*Method)(state, side, limits);
    };
    return ask(shared, seconds, call, progress);
}

template <auto Method>
SolutionTuple solve(SharedSolver& shared, api::State state, const Value& side, Seconds seconds,
                    const Progress& progress) {
    return to_tuple(ask_for_side<Method>(shared, state, side, seconds, progress));
}

std::map<Move, SolutionTuple> solve_moves(SharedSolver& shared, api::State state, const Value& side,
                                          Seconds seconds, const Progress& progress) {
    std::map<Move, SolutionTuple> moves;
    for (const auto& [card, found] :
         ask_for_side<&api::Solver::solve_moves>(shared, state, side, seconds, progress)) {
        moves.emplace(card, to_tuple(found));
    }
    return moves;
}

std::optional<bool> can_slam(SharedSolver& shared, api::State state, const Value& name,
                             Seconds seconds) {
    const std::optional<Seat> seat = seat_or_default(name, state);
    return ask(shared, seconds, [&](api::Solver& solver, const Limits& limits) {
        return solver.can_slam(state, seat, limits);
    });
}

std::optional<bool> can_avoid(SharedSolver& shared, api::State state, const Value& name,
                              Moves cards, Seconds seconds) {
    const std::optional<Seat> seat = seat_or_default(name, state);
    return ask(shared, seconds, [&](api::Solver& solver, const Limits& limits) {
        return solver.can_avoid(state, seat, api::listed(cards), limits);
    });
}

// It has a table of its own, and so need not wait for a turn.
std::optional<std::vector<int>> selfish_scores(const SharedSolver& shared, api::State state,
                                               Seconds seconds) {
    const api::Solver solver(shared.memory_mb());
    return long_call(seconds,
                     [&](const Limits& limits) { return solver.solve_selfish(state, limits); });
}

// Here and for a batch, `sides` holds one for all or one for each.
Columns solve_states(SharedSolver& shared, const std::vector<const api::State*>& states,
                     const std::vector<Value>& sides, Seconds seconds) {
    const auto problems = problems_of(states.size(), [&](std::size_t number) {
        const api::State& state = *states[number];
        const Value& names = sides.at(sides.size() == 1 ? 0 : number);
        return api::Problem{state, side_named(names, state.rules().players())};
    });
    const auto call = [&](api::Solver& solver, const Limits& limits) {
        return solver.solve_many(problems, limits);
    };
    return to_columns(ask(shared, seconds, call, {}, problems.size()), std::identity());
}

// The rows go to the solver as they are, since a State of each can take longer than its solution.
Columns solve_rows(SharedSolver& shared, const SharedBatch& rows, const std::vector<Value>& sides,
                   Seconds seconds) {
    const Batch& batch = rows.read();
    const Rules& rules = batch.rules();
    api::Side side = sides.size() == 1 ? side_named(sides[0], rules.players) : api::Side();
    const auto problems = problems_of(batch.size(), [&](std::size_t number) {
        if (sides.size() != 1) side = side_named(sides.at(number), rules.players);
        const Row& row = batch.rows()[number];
        return problem_of(rules, row.phase, row.position, side);
    });
    const auto call = [&](api::Solver& solver, const Limits& limits) {
        return solver.core().solve_many(problems, limits);
    };
    return to_columns(ask(shared, seconds, call, {}, problems.size()),
                      [&](Card card) { return rules.to_move(card); });
}

std::uint64_t count_sequences(api::State state, const Value& depth) {
    return long_call(std::nullopt, [&, moves = read_depth(depth)](const Limits& limits) {
        // With no time limit, only an interruption leaves no count, and that raises.
        return api::perft(state, moves, limits).value_or(0);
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
        .def(py::init<const Value&, const Value&>(), arg("memory_mb"), arg("threads"))
        .def_property_readonly("memory_mb", &SharedSolver::memory_mb)
        .def_property_readonly("threads", &SharedSolver::threads)
        .def("abandon", [](SharedSolver& shared) { shared.in_this_process().abandon(); })
        .def("solve", solve<&api::Solver::solve>, arg("state"), arg("side"), arg("seconds"),
             arg("progress"))
        .def("value", solve<&api::Solver::value>, arg("state"), arg("side"), arg("seconds"),
             arg("progress") = py::none())
        .def("solve_moves", solve_moves, arg("state"), arg("side"), arg("seconds"), arg("progress"))
        .def("can_slam", can_slam, arg("state"), arg("seat"), arg("seconds"))
        .def("can_avoid", can_avoid, arg("state"), arg("seat"), arg("cards"), arg("seconds"))
        .def("solve_selfish", selfish_scores, arg("state"), arg("seconds"))
        .def("solve_many", solve_states, arg("states"), arg("sides"), arg("seconds"))
        .def("solve_batch", solve_rows, arg("batch"), arg("sides"), arg("seconds"));
    module.attr("DEFAULT_MEMORY_MB") = api::default_memory_mb;
    module.def("read_memory_mb", read_memory_mb, arg("memory_mb"));
    module.def("perft", count_sequences, arg("state"), arg("depth"));
}

}  // namespace heartless::bindings
// NOLINTEND(performance-unnecessary-value-param)
