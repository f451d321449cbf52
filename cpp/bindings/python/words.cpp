// The words that Python's own text shares with the core's reports.
#include "bindings/python/values.hpp"
#include "game/text.hpp"
#include "game/titles.hpp"

namespace heartless::bindings {

void bind_words(py::module_& module) {
    using py::arg;
    module.def("usual_seat", usual_seat, arg("rules"));
    module.def("card_faces", card_faces, arg("rules"), arg("cards"));
    module.def("counted", counted, arg("number"), arg("noun"));
    module.def(
        "harmless", [](const py::bytes& text) { return harmless(std::string_view(text)); },
        arg("text"));
}

}  // namespace heartless::bindings
