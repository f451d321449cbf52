// States are copied: another Python thread may move on while the GIL is released.
#include "analysis/answers.hpp"

#include "bindings/python/arguments.hpp"
#include "bindings/python/long_call.hpp"
#include "bindings/python/shared_solver.hpp"

namespace heartless::bindings {
namespace {

using ReportAndIsComplete = std::pair<Value, bool>;

// From a `heartless.Solution`.
api::Solution read_solution(py::handle found) {
    const auto cards_of = [&](const char* field) {
        api::Cards cards;
        for (const py::handle card : found.attr(field)) cards.push_back(read_move(card.ptr()));
        return cards;
    };
    return {.low = found.attr("low").cast<int>(),
            .high = found.attr("high").cast<int>(),
            .line = cards_of("line"),
            .nodes = found.attr("nodes").cast<std::uint64_t>(),
            .cards = cards_of("moves")};
}

Value answer_of_value(const py::object& found, const py::object& moves) {
    std::optional<std::map<Move, api::Solution>> by_card;
    if (!moves.is_none()) {
        auto& solutions = by_card.emplace();
        for (const py::handle card : moves) {
            solutions[read_move(card.ptr())] = read_solution(moves[card]);
        }
    }
    return api::analysis::value_answer(read_solution(found), by_card);
}

// Returns `call(solver, state, limits)`, once it is this thread's turn with the solver.
template <typename Call>
auto with_solver(SharedSolver& shared, AskedState given, TimeLimit limit, Call call) {
    const api::State state = given.copy();
    TurnTaker& turns = shared.in_this_process();
    return long_call(limit.seconds, [&](const Limits& allowed) {
        return turns.use(allowed, 1, [&](api::Solver& solver, const Limits& limits) {
            return call(solver, state, limits);
        });
    });
}

Value answer_of_selfish_play(SharedSolver& shared, AskedState given, bool with_moves,
                             TimeLimit limit) {
    const auto call = [&](api::Solver& solver, const api::State& state, const Limits& limits) {
        return api::analysis::selfish_answer(solver, state, with_moves, limits);
    };
    return with_solver(shared, given, limit, call);
}

template <auto Explain>
ReportAndIsComplete explanation(SharedSolver& shared, AskedState given, TimeLimit limit) {
    api::analysis::Explanation found = with_solver(shared, given, limit, Explain);
    return {std::move(found.report), found.is_complete};
}

}  // namespace

void bind_answers(py::module_& module) {
    using py::arg;
    namespace analysis = api::analysis;
    module.def("value_answer", answer_of_value, arg("found"), arg("moves"));
    module.def(
        "pass_answer",
        [](const py::object& found) { return analysis::pass_answer(read_solution(found)); },
        arg("found"));
    module.def("selfish_answer", answer_of_selfish_play, arg("solver"), arg("state"),
               arg("with_moves"), arg("seconds"));
    module.def("explain_pass", explanation<analysis::explain_pass>, arg("solver"), arg("state"),
               arg("seconds"));
    module.def("explain_selfish_play", explanation<analysis::explain_selfish_play>, arg("solver"),
               arg("state"), arg("seconds"));
}

}  // namespace heartless::bindings
