#include "bindings/python/kernels.hpp"

#include "bindings/python/bindings.hpp"

namespace heartless::bindings {
namespace {

const Kernels* used_kernels = nullptr;

std::vector<std::string_view> kernel_names() {
    std::vector<std::string_view> names;
    for (const Kernels* kernels : runnable_kernels()) names.push_back(kernels->name);
    return names;
}

std::string_view use_kernels(std::string_view name) {
    for (const Kernels* kernels : runnable_kernels()) {
        if (kernels->name == name) return std::exchange(used_kernels, kernels)->name;
    }
    throw py::value_error("this machine runs no kernels of that name");
}

}  // namespace

const Kernels& kernels_in_use() { return *used_kernels; }

void bind_kernels(py::module_& module) {
    used_kernels = &chosen_kernels();  // So a bad HEARTLESS_ISA fails the import.
    module.def("kernel_names", kernel_names);
    module.def("use_kernels", use_kernels, py::arg("name"), "Returns the name of those before.");
}

}  // namespace heartless::bindings
