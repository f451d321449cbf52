#include "heartless/drawing.hpp"

#include "bindings/python/bindings.hpp"

namespace heartless::bindings {

void bind_drawing(py::module_& module) {
    using py::arg;
    module.def("diagram", api::diagram, arg("state"));
    module.def("picture", api::picture, arg("states"));
}

}  // namespace heartless::bindings
