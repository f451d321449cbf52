// Conditions and a Simulation never change, so they are safe to read while the GIL is released.
#include "heartless/simulation.hpp"

#include "analysis/simulation_report.hpp"
#include "bindings/python/arguments.hpp"
#include "bindings/python/long_call.hpp"
#include "bindings/python/shared_solver.hpp"

namespace heartless::bindings {
namespace {

// `tell` is given the results so far.
Value run_simulation(const api::Simulation& simulation, const Value& deals, Threads threads,
                     const Value& memory_mb, const py::function& tell) {
    api::SimulationRun how{read_number<InvalidQuestion>(deals, "deals", 2), threads.count,
                           read_memory_mb(memory_mb)};
    unpack_weights();
    return without_gil([&](WithoutGil& released) {
        how.limits.interrupted = [&] { return released.must_stop(); };
        how.progress = [&](const api::SimulationResult& so_far) {
            released.call(tell, simulation.to_value(so_far));
        };
        return simulation.to_value(simulation.run(how));
    });
}

// Empty if the solver is abandoned.
std::vector<int> scores_on_deal(const api::Simulation& simulation, std::uint64_t index,
                                SharedSolver& shared) {
    unpack_weights();
    TurnTaker& turns = shared.in_this_process();
    return long_call(std::nullopt, [&](const Limits& allowed) {
        return turns.use(allowed, 1, [&](api::Solver& solver, const Limits& limits) {
            std::vector<int> scores;
            for (const api::Trial& trial : simulation.trials(index, solver, limits))
                scores.push_back(trial.score);
            return scores;
        });
    });
}

}  // namespace

void bind_conditions(py::module_& module) {
    using api::Conditions, py::arg;
    bind_class<Conditions>(module, "Conditions")
        .def(py::init(&Conditions::read), arg("rules"), arg("given"), arg("cards_each"))
        .def("given", &Conditions::given)
        .def("probability", &Conditions::probability);
}

void bind_simulation(py::module_& module) {
    using api::Simulation, py::arg;
    bind_class<Simulation>(module, "Simulation")
        .def(py::init(&Simulation::read), arg("conditions"), arg("keys"), arg("seed"))
        .def("question", &Simulation::question)
        .def("run", run_simulation, arg("deals"), arg("threads"), arg("memory_mb"), arg("tell"))
        .def("deal", &Simulation::deal, arg("index"))
        .def("scores", scores_on_deal, arg("index"), arg("solver"));
    module.attr("MOST_CHOICES") = api::most_choices;
    module.def("simulation_report", api::analysis::simulation_report, arg("results"));
    module.def("simulation_picture", api::analysis::simulation_picture, arg("results"));
}

}  // namespace heartless::bindings
