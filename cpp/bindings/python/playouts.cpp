#include "batch/playouts.hpp"

#include "bindings/python/arguments.hpp"
#include "bindings/python/arrays.hpp"
#include "bindings/python/kernels.hpp"
#include "bindings/python/long_call.hpp"
#include "platform/threads.hpp"

namespace heartless::bindings {
namespace {

int players_of(const Rules& rules) { return rules.players; }
int players_of(const api::Conditions& conditions) { return conditions.rules().players(); }
int players_of(const State& state) { return state.rules().players; }

void play_out(const api::Conditions& conditions, const Playouts& playouts, std::int32_t* scores) {
    heartless::play_out(*conditions.core(), playouts, scores);
}
using heartless::play_out;

// `Start` is Rules, Conditions or a State. It comes by value: another Python thread may move a
// State on.
template <typename Start>
// NOLINTNEXTLINE(performance-unnecessary-value-param)
Array<std::int32_t> write_playouts(Start start, std::uint64_t seed, std::size_t count,
                                   Threads threads, py::handle out) {
    auto table = output<std::int32_t>(out, {count, static_cast<std::size_t>(players_of(start))});
    std::int32_t* scores = table.mutable_data();
    const Kernels* kernels = &kernels_in_use();
    long_call(std::nullopt, [&](const Limits& limits) {
        Watch watch(limits);
        play_out(
            start,
            {seed, count, useful_threads(threads.count), kernels, [&] { return watch.look(); }},
            scores);
        return true;
    });
    return table;
}

}  // namespace

void bind_playouts(py::module_& module) {
    using py::arg;
    module.def("playouts", write_playouts<Rules>, arg("start"), arg("seed"), arg("count"),
               arg("threads"), arg("out"));
    module.def("playouts", write_playouts<api::Conditions>, arg("start"), arg("seed"), arg("count"),
               arg("threads"), arg("out"));
    module.def("playouts", write_playouts<State>, arg("start"), arg("seed"), arg("count"),
               arg("threads"), arg("out"));
}

}  // namespace heartless::bindings
