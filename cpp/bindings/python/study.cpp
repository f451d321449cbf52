#include "analysis/jobs.hpp"
#include "bindings/python/long_call.hpp"
#include "bindings/python/shared_solver.hpp"
#include "bindings/python/values.hpp"
#include "game/fixed_cards.hpp"
#include "game/record_parts.hpp"

namespace heartless::bindings {
namespace {

// The state comes by value: another Python thread may move on while the GIL is released.
// NOLINTNEXTLINE(performance-unnecessary-value-param)
Value answer_job(const Value& question, api::State state, std::uint64_t seed, SharedSolver& shared,
                 Seconds seconds) {
    if (question.has("level")) unpack_weights();
    TurnTaker& turns = shared.in_this_process();
    return long_call(seconds, [&](const Limits& allowed) {
        return turns.use(allowed, 1, [&](api::Solver& solver, const Limits& limits) {
            return study::answer(question, state, seed, solver, limits);
        });
    });
}

}  // namespace

void bind_study(py::module_& module) {
    using py::arg;
    module.def("job_names",
               [] { return std::vector(study::job_names.begin(), study::job_names.end()); });
    module.def(
        "read_question",
        [](const Value& job, const Value& side, const Value& level, bool has_cards,
           bool has_time_limit) {
            return study::read_question({job, side, level, has_cards, has_time_limit});
        },
        arg("job"), arg("side"), arg("level"), arg("has_cards"), arg("has_time_limit"));
    module.def("answer_job", answer_job, arg("question"), arg("state"), arg("seed"), arg("solver"),
               arg("seconds"));
    module.attr("SHUFFLE_BYTES") = shuffle_key_bytes * move_count;
    module.def("with_fixed", with_fixed, arg("rules"), arg("fixed"), arg("place"), arg("cards"));
    module.def(
        "deal_around",
        [](const api::Rules& rules, const FixedCards& fixed, const py::bytes& keys,
           const Value& passing) {
            return deal_around(rules, fixed, std::string_view(keys),
                               read_passing(passing, rules.core()));
        },
        arg("rules"), arg("fixed"), arg("keys"), arg("passing"));
}

}  // namespace heartless::bindings
