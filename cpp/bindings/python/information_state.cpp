#include "batch/information_state.hpp"

#include <pybind11/functional.h>

#include "batch/observation.hpp"
#include "bindings/python/arrays.hpp"
#include "bindings/python/values.hpp"
#include "game/fields.hpp"

namespace heartless::bindings {
namespace {

Seat observer_of(const api::State& state, const Value& seat) {
    return read_seat(seat, state.rules().players(), "seat");
}

}  // namespace

void bind_information_states(py::module_& module) {
    using py::arg;
    module.attr("CARD_FLAGS") = card_flags;
    module.def("information_parts", information_parts, arg("rules"), arg("recalls"));
    module.def(
        "information_flags",
        [](const api::State& state, const Value& seat, bool recalls) {
            const auto flags = information_flags(state, observer_of(state, seat), recalls);
            return Array<std::uint8_t>(std::ssize(flags), flags.data());
        },
        arg("state"), arg("seat"), arg("recalls"));
    module.def(
        "information_facts",
        [](const api::State& state, const Value& seat, bool recalls) {
            return information_facts(state, observer_of(state, seat), recalls);
        },
        arg("state"), arg("seat"), arg("recalls"));
    module.def(
        "resampled_history",
        [](const api::State& state, const Value& seat, std::uint64_t seed,
           const Shuffler& shuffled) {
            return resampled_history(state, observer_of(state, seat), seed, shuffled);
        },
        arg("state"), arg("seat"), arg("seed"), arg("shuffled"));
}

}  // namespace heartless::bindings
