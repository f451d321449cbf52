// States are copied: another Python thread may move on while the GIL is released.
#include <pybind11/numpy.h>

#include <functional>
#include <limits>
#include <tuple>

#include "bindings/python/arguments.hpp"
#include "bindings/python/long_call.hpp"
#include "bindings/python/shared_batch.hpp"
#include "bindings/python/shared_solver.hpp"
#include "game/api.hpp"

namespace heartless::bindings {
namespace {

using SolutionTuple = std::tuple<int, int, AsCardTuple, std::uint64_t, AsCards, AsCardTuple>;

// The fields of Python's Solutions.
using Columns =
    std::tuple<py::array_t<double>, py::array_t<std::int32_t>, py::array_t<std::int32_t>,
               py::array_t<std::int8_t>, py::array_t<std::int64_t>>;

SolutionTuple to_tuple(const api::Solution& found) {
    return {found.low, found.high, {found.line}, found.nodes, AsCards(found.equals), {found.cards}};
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

std::optional<Seat> seat_or_default(const Value& name, const api::State& state) {
    if (name.is_null()) return std::nullopt;
    return read_seat<InvalidQuestion>(name, state.rules().players(), "seat");
}

template <typename Call>
auto ask(SharedSolver& shared, TimeLimit limit, Call call, Progress progress = {},
         std::size_t tasks = 1) {
    TurnTaker& solver = shared.in_this_process();
    return long_call(
        limit.seconds, [&](const Limits& limits) { return solver.use(limits, tasks, call); },
        progress.function);
}

// `Method` is one of the Solver's that take a state and a side.
template <auto Method>
auto ask_for_side(SharedSolver& shared, const api::State& given, const Value& names,
                  TimeLimit limit, Progress progress) {
    const auto call = [state = given, side = read_asked_side(names, given.rules().players())](
                          api::Solver& solver, const Limits& limits) {
        return (solver.*Method)(state, side, limits);
    };
    return ask(shared, limit, std::cref(call), progress);
}

SolutionTuple solve(SharedSolver& shared, AskedState state, const Value& side, TimeLimit limit,
                    Progress progress) {
    return to_tuple(ask_for_side<&api::Solver::solve>(shared, *state, side, limit, progress));
}

std::map<Move, SolutionTuple> solve_moves(SharedSolver& shared, AskedState state, const Value& side,
                                          TimeLimit limit, Progress progress) {
    std::map<Move, SolutionTuple> moves;
    for (const auto& [card, found] :
         ask_for_side<&api::Solver::solve_moves>(shared, *state, side, limit, progress)) {
        moves.emplace(card, to_tuple(found));
    }
    return moves;
}

std::optional<bool> can_slam(SharedSolver& shared, AskedState given, const Value& name,
                             TimeLimit limit) {
    const api::State state = given.copy();
    const std::optional<Seat> seat = seat_or_default(name, state);
    return ask(shared, limit, [&](api::Solver& solver, const Limits& limits) {
        return solver.can_slam(state, seat, limits);
    });
}

std::optional<bool> can_avoid(SharedSolver& shared, AskedState given, const Value& name,
                              Moves cards, TimeLimit limit) {
    const api::State state = given.copy();
    const std::optional<Seat> seat = seat_or_default(name, state);
    return ask(shared, limit, [&](api::Solver& solver, const Limits& limits) {
        return solver.can_avoid(state, seat, api::listed(cards), limits);
    });
}

SolutionTuple solve_pass(SharedSolver& shared, AskedState given, const Value& name,
                         TimeLimit limit) {
    const api::State state = given.copy();
    const std::optional<Seat> seat = seat_or_default(name, state);
    return to_tuple(ask(shared, limit, [&](api::Solver& solver, const Limits& limits) {
        return solver.solve_pass(state, seat, limits);
    }));
}

// Selfish play has a table of its own, and so need not wait for a turn.
template <auto Method>
auto ask_of_selfish_play(const SharedSolver& shared, AskedState given, TimeLimit limit) {
    const api::State state = given.copy();
    const api::Solver solver(shared.memory_mb());
    return long_call(limit.seconds,
                     [&](const Limits& limits) { return (solver.*Method)(state, limits); });
}

// One side for all the states, or one for each. Of those, one too many is enough to refuse.
class Sides {
public:
    Sides(const Value& side, const std::optional<py::iterable>& each, std::size_t count) {
        if (!each) {
            names_ = {side};
            return;
        }
        if (!side.is_null()) {
            throw InvalidQuestion("give side, for all the states, or sides, but not both");
        }
        for (const py::handle names : *each) {
            names_.push_back(to_value(names));
            if (names_.size() > count) break;
        }
        if (names_.size() != count) {
            throw InvalidQuestion(words("sides must hold one side for each of the ",
                                        std::to_string(count), " states"));
        }
    }

    // The states are asked about in order.
    const api::Side& of(std::size_t number, int players) {
        if (number < names_.size() || players != players_) {
            side_ = read_asked_side(names_[std::min(number, names_.size() - 1)], players);
            players_ = players;
        }
        return side_;
    }

private:
    std::vector<Value> names_;
    api::Side side_;
    int players_ = 0;
};

Columns solve_states(SharedSolver& shared, const py::iterable& given, const Value& side,
                     const std::optional<py::iterable>& each, TimeLimit limit) {
    // A generator may yield one State again and again, moving it on in between.
    std::vector<api::State> states;
    for (const py::handle state : given) {
        const std::string place = words("states[", std::to_string(states.size()), "]");
        states.push_back(*at<InvalidQuestion>(place, [&] { return AskedState::read(state); }));
    }
    Sides sides(side, each, states.size());
    const auto problems = problems_of(states.size(), [&](std::size_t number) {
        const api::State& state = states[number];
        return api::Problem{state, sides.of(number, state.rules().players())};
    });
    const auto call = [&](api::Solver& solver, const Limits& limits) {
        return solver.solve_many(problems, limits);
    };
    return to_columns(ask(shared, limit, call, {}, problems.size()), std::identity());
}

// The rows go to the solver as they are, since a State of each can take longer than its solution.
Columns solve_rows(SharedSolver& shared, const SharedBatch& rows, const Value& side,
                   const std::optional<py::iterable>& each, TimeLimit limit) {
    const std::size_t size = rows.read().size();
    Sides sides(side, each, size);
    const Batch& batch = rows.read();
    const Rules& rules = batch.rules();
    const auto problems = problems_of(size, [&](std::size_t number) {
        const Row& row = batch.rows()[number];
        return problem_of(rules, row.phase, row.position, sides.of(number, rules.players));
    });
    const auto call = [&](api::Solver& solver, const Limits& limits) {
        return solver.core().solve_many(problems, limits);
    };
    return to_columns(ask(shared, limit, call, {}, problems.size()),
                      [&](Card card) { return rules.to_move(card); });
}

std::uint64_t count_sequences(AskedState given, const Value& depth) {
    const api::State state = given.copy();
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
        .def("solve", solve, arg("state"), arg("side"), arg("seconds"), arg("progress"))
        .def("solve_moves", solve_moves, arg("state"), arg("side"), arg("seconds"), arg("progress"))
        .def("can_slam", can_slam, arg("state"), arg("seat"), arg("seconds"))
        .def("can_avoid", can_avoid, arg("state"), arg("seat"), arg("cards"), arg("seconds"))
        .def("solve_pass", solve_pass, arg("state"), arg("seat"), arg("seconds"))
        .def("solve_selfish", ask_of_selfish_play<&api::Solver::solve_selfish>, arg("state"),
             arg("seconds"))
        .def("solve_selfish_moves", ask_of_selfish_play<&api::Solver::solve_selfish_moves>,
             arg("state"), arg("seconds"))
        .def("solve_many", solve_states, arg("states"), arg("side"), arg("sides"), arg("seconds"))
        .def("solve_batch", solve_rows, arg("batch"), arg("side"), arg("sides"), arg("seconds"));
    module.attr("DEFAULT_MEMORY_MB") = api::default_memory_mb;
    module.def("read_memory_mb", read_memory_mb, arg("memory_mb"));
    module.def("read_threads", read_threads, arg("threads"));
    module.def(
        "read_time_limit",
        [](TimeLimit limit) { return limit.seconds < large_number ? limit.seconds : std::nullopt; },
        arg("time_limit"));
    module.def("check_progress", [](Progress /*checked*/) {}, arg("progress"));
    module.attr("MOST_THREADS") = most_threads;
    module.def("perft", count_sequences, arg("state"), arg("depth"));
}

}  // namespace heartless::bindings
