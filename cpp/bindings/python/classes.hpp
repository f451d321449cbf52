// The C++ classes that Python holds, made safe against instances that were never initialised.
#pragma once

#include <pybind11/pybind11.h>

#include "heartless/bot.hpp"
#include "heartless/engine.hpp"
#include "heartless/simulation.hpp"

namespace heartless {
class Schedule;
class State;
struct Dealing;
struct Rules;
}  // namespace heartless

namespace heartless::solo {
class SoloMatch;
}

namespace heartless::bindings {

namespace py = pybind11;

class SharedBatch;
class SharedSolver;
struct StopFlag;

// Left to itself, pybind11 passes on None as a null `this`, and an instance that came from
// `__new__` alone as raw memory.
template <typename T>
struct CheckedCaster : py::detail::type_caster_base<T> {
    bool load(py::handle source, bool /*convert*/) {
        if (PyObject_TypeCheck(source.ptr(), this->typeinfo->type) == 0) return false;
        auto* instance = reinterpret_cast<py::detail::instance*>(source.ptr());
        this->value = instance->get_value_and_holder(this->typeinfo).value_ptr();
        if (this->value == nullptr) throw py::type_error("this object was never initialised");
        return true;
    }
};

template <typename T>
py::class_<T> bind_class(py::module_& module, const char* name) {
    static_assert(std::is_base_of_v<CheckedCaster<T>, py::detail::make_caster<T>>);
    // `object.__reduce__` calls the first base that has a `__new__` of its own. If that were
    // pybind11's base class, the process would abort.
    return {module, name, py::custom_type_setup([](PyHeapTypeObject* type) {
                type->ht_type.tp_new = type->ht_type.tp_base->tp_new;
            })};
}

template <typename T, typename... Types>
concept OneOf = (std::is_same_v<T, Types> || ...);

template <typename T>
concept Bound =
    OneOf<T, api::Advice, api::Bot, Schedule, Dealing, api::Rules, SharedBatch, SharedSolver,
          api::State, StopFlag, api::View, api::Sampler, api::Match, api::MatchFollower,
          api::MatchStanding, solo::SoloMatch, api::Engine, api::Conditions, api::Simulation>;

// For the hot paths, which take the core's own value from within a public one.
template <typename Public, typename Core>
struct CoreCaster {
    static constexpr auto name = py::detail::const_name<Public>();

    template <typename>
    using cast_op_type = const Core&;

    bool load(py::handle source, bool convert) { return outer.load(source, convert); }
    explicit operator const Core&() { return static_cast<Public&>(outer).core(); }

    CheckedCaster<Public> outer;
};

}  // namespace heartless::bindings

template <heartless::bindings::Bound T>
class pybind11::detail::type_caster<T> : public heartless::bindings::CheckedCaster<T> {};

template <>
class pybind11::detail::type_caster<heartless::Rules>
    : public heartless::bindings::CoreCaster<heartless::api::Rules, heartless::Rules> {};

template <>
class pybind11::detail::type_caster<heartless::State>
    : public heartless::bindings::CoreCaster<heartless::api::State, heartless::State> {};

template <>
class pybind11::detail::type_caster<heartless::View>
    : public heartless::bindings::CoreCaster<heartless::api::View, heartless::View> {};
