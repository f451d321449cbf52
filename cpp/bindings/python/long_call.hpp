// Calls that let other Python threads run, and that Ctrl-C stops.
#pragma once

#include <atomic>
#include <chrono>
#include <memory>
#include <optional>
#include <thread>

#include "bindings/python/bindings.hpp"
#include "solver/limits.hpp"

namespace heartless::bindings {

// What Ctrl-C is to the main thread, this is to a thread that obeys it. Any thread may set it.
struct StopFlag {
    std::shared_ptr<std::atomic<bool>> is_set = std::make_shared<std::atomic<bool>>(false);
};

inline thread_local std::optional<StopFlag> obeyed_flag;

inline bool is_told_to_stop() { return obeyed_flag && *obeyed_flag->is_set; }

// The GIL is released for as long as this lives.
class WithoutGil {
public:
    WithoutGil() : thread_(PyEval_SaveThread()) {}
    WithoutGil(const WithoutGil&) = delete;
    WithoutGil& operator=(const WithoutGil&) = delete;
    ~WithoutGil() { take_gil(); }

    // Runs Python's signal handlers. True once one has raised; its error is then left set.
    bool interrupted() {
        if (raised_ || !handles_signals_) return raised_;
        take_gil();
        raised_ = PyErr_CheckSignals() != 0;
        if (!raised_) note_whether_main_thread();
        thread_ = PyEval_SaveThread();
        return raised_;
    }

    bool must_stop() { return is_told_to_stop() || interrupted(); }

    // Calls a function that needs the GIL. If it raises, that counts as an interruption.
    template <typename... Arguments>
    void call(const auto& function, const Arguments&... arguments) {
        if (raised_) return;
        take_gil();
        try {
            function(arguments...);
        } catch (py::error_already_set& error) {
            error.restore();
            raised_ = true;
        }
        thread_ = PyEval_SaveThread();
    }

private:
    // Only the main thread handles signals, so no other need queue for the GIL again.
    void note_whether_main_thread() {
        try {
            const py::object main = py::module_::import("threading").attr("main_thread")();
            handles_signals_ =
                main.attr("ident").cast<unsigned long>() == PyThread_get_thread_ident();
        } catch (py::error_already_set& error) {
            error.restore();
            raised_ = true;
        }
    }

    void take_gil() {
        try {
            PyEval_RestoreThread(thread_);
        } catch (...) {
            // Python is exiting, and ends a daemon thread by unwinding it, which would abort the
            // process. The thread sleeps instead, as it does from Python 3.14 on.
            for (;;) std::this_thread::sleep_for(std::chrono::hours(1));
        }
    }

    PyThreadState* thread_;
    bool handles_signals_ = true;
    bool raised_ = false;
};

// Returns `call(released)`, or raises what a signal handler or a function that it called raised, or
// InterruptedError if the thread is told to stop. `call` touches nothing that another Python thread
// could change.
template <typename Call>
auto without_gil(Call call) {
    auto result = [&] {
        WithoutGil released;
        return call(released);
    }();
    if (PyErr_Occurred() == nullptr && is_told_to_stop()) PyErr_SetNone(PyExc_InterruptedError);
    if (PyErr_Occurred() != nullptr) throw py::error_already_set();
    return result;
}

// Likewise for `call(limits)`.
template <typename Call>
auto long_call(std::optional<double> seconds, Call call, py::handle progress = {}) {
    return without_gil([&](WithoutGil& released) {
        Limits limits{seconds, [&released] { return released.must_stop(); }};
        if (progress) {
            const auto tell = [&](auto... numbers) { released.call(progress, numbers...); };
            limits.progress = tell;
            limits.move_progress = tell;
        }
        return call(limits);
    });
}

}  // namespace heartless::bindings
