#include "bindings/bindings.hpp"
#include "game/errors.hpp"

namespace heartless::bindings {
namespace {

// Sets the Python error that matches `exception`, and rethrows one that it does not know.
void raise_in_python(const std::exception_ptr& exception) {
    const auto raise = [](const char* name, const Error& error) {
        py::set_error(py::module_::import("heartless.errors").attr(name), error.what());
    };
    try {
        std::rethrow_exception(exception);
    } catch (const InvalidRules& error) {
        raise("InvalidRules", error);
    } catch (const InvalidDeal& error) {
        raise("InvalidDeal", error);
    } catch (const IllegalMove& error) {
        raise("IllegalMove", error);
    } catch (const InvalidQuestion& error) {
        raise("InvalidQuestion", error);
    } catch (const Error& error) {
        raise("HeartlessError", error);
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
    bind_state(module);
    bind_kernels(module);
    bind_batch(module);
    bind_playouts(module);
    bind_solver(module);
    bind_bot(module);
}
