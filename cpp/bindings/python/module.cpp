#include "bindings/python/values.hpp"
#include "game/words.hpp"
#include "heartless/errors.hpp"
#include "platform/pages.hpp"

namespace heartless::bindings {
namespace {

// Sets the Python error that matches `exception`, and rethrows one that it does not know.
void raise_in_python(const std::exception_ptr& exception) {
    const auto raise = [](const char* name, const Error& error) {
        try {
            const py::object type = py::module_::import("heartless.errors").attr(name);
            const py::object raised = type(error.what(), py::arg("code") = error.code);
            if (const auto* claim = dynamic_cast<const BadClaim*>(&error)) {
                raised.attr("defence") = AsCardTuple{claim->defence};
            }
            py::set_error(type, raised);
        } catch (py::error_already_set& failure) {  // Such as at the recursion limit.
            failure.restore();
        }
    };
    try {
        std::rethrow_exception(exception);
    } catch (const InvalidRules& error) {
        raise("InvalidRules", error);
    } catch (const InvalidDeal& error) {
        raise("InvalidDeal", error);
    } catch (const BadClaim& error) {
        raise("BadClaim", error);
    } catch (const IllegalMove& error) {
        raise("IllegalMove", error);
    } catch (const InvalidQuestion& error) {
        raise("InvalidQuestion", error);
    } catch (const Error& error) {
        raise("HeartlessError", error);
    } catch (const PagesRefused& error) {
        const std::string message =
            words("out of memory: the system refused the solver ",
                  std::to_string(error.bytes >> 20), " MB; give a smaller memory_mb");
        py::set_error(PyExc_MemoryError, message.c_str());
    } catch (const std::bad_alloc&) {
        py::set_error(PyExc_MemoryError,
                      "out of memory: ask for fewer deals at once, or a smaller memory_mb");
    }
}

}  // namespace
}  // namespace heartless::bindings

PYBIND11_MODULE(_core, module) {
    using namespace heartless::bindings;
    module.doc() = "The C++ core of heartless. Private: use the heartless package.";
    // NOLINTNEXTLINE(performance-unnecessary-value-param): pybind11 fixes the signature.
    py::register_local_exception_translator([](std::exception_ptr exception) {
        if (exception) raise_in_python(exception);
    });
    bind_cards(module);
    bind_rules(module);
    bind_conditions(module);
    bind_state(module);
    bind_reading(module);
    bind_view(module);
    bind_match(module);
    bind_drawing(module);
    bind_claims(module);
    bind_solo(module);
    bind_kernels(module);
    bind_batch(module);
    bind_playouts(module);
    bind_bot(module);
    bind_solver(module);
    bind_bot_on_batch(module);
    bind_words(module);
    bind_analysis(module);
    bind_coach(module);
    bind_puzzles(module);
    bind_calls(module);
    bind_arena(module);
    bind_simulation(module);
    bind_study(module);
    bind_answers(module);
    bind_information_states(module);
}
