// Arguments that are checked as they cross, so that a wrapper can hand on whatever it was given.
#pragma once

#include <limits>

#include "bindings/python/values.hpp"
#include "solver/questions.hpp"

namespace heartless::bindings {

// Each has a `read`, which throws InvalidQuestion, and the `type` that the stubs show.

// None, or any real number.
struct TimeLimit {
    static constexpr auto type = py::detail::const_name("float | None");

    static TimeLimit read(py::handle given) {
        if (given.is_none()) return {};
        const bool is_number = PyFloat_Check(given.ptr()) ||
                               (!PyBool_Check(given.ptr()) &&
                                py::isinstance(given, py::module_::import("numbers").attr("Real")));
        double seconds =
            is_number ? PyFloat_AsDouble(given.ptr()) : std::numeric_limits<double>::quiet_NaN();
        if (PyErr_Occurred() != nullptr) {
            if (PyErr_ExceptionMatches(PyExc_OverflowError) == 0) throw py::error_already_set();
            PyErr_Clear();
            seconds = given > py::int_(0) ? std::numeric_limits<double>::infinity() : -1;
        }
        if (!is_time_limit(seconds)) throw not_a_time_limit(to_value(given));
        return {seconds};
    }

    Seconds seconds;
};

struct Threads {
    static constexpr auto type = py::detail::const_name("int");

    static Threads read(py::handle given) { return {read_threads(to_value(given))}; }

    int count = 1;
};

struct Progress {
    static constexpr auto type =
        py::detail::const_name("collections.abc.Callable[..., object] | None");

    static Progress read(py::handle given) {
        if (given.is_none()) return {};
        if (PyCallable_Check(given.ptr()) != 0) return {given};
        throw InvalidQuestion(words("progress must be a function, not ", description_of(given)));
    }

    py::handle function;  // Null for None.
};

// An object of the core. Anything else is refused with `Wanted`.
template <typename T, const std::string_view& Wanted>
struct Required {
    static constexpr auto type = py::detail::const_name<T>();

    static Required read(py::handle given) {
        CheckedCaster<T> caster;
        if (caster.load(given, false)) return {static_cast<T*>(caster)};
        throw InvalidQuestion(words(Wanted, description_of(given)));
    }

    T copy() const { return *object; }
    const T& operator*() const { return *object; }
    const T* operator->() const { return object; }

    const T* object = nullptr;
};

inline constexpr std::string_view needs_a_state = "this needs a State, not ";
using AskedState = Required<api::State, needs_a_state>;

template <typename T>
concept CheckedArgument = requires(py::handle given) {
    { T::read(given) } -> std::same_as<T>;
};

}  // namespace heartless::bindings

template <heartless::bindings::CheckedArgument T>
class pybind11::detail::type_caster<T> {
public:
    PYBIND11_TYPE_CASTER(T, T::type);

    bool load(pybind11::handle source, bool /*convert*/) {
        value = T::read(source);
        return true;
    }
};
