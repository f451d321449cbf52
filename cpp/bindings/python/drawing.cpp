#include "heartless/drawing.hpp"

#include "bindings/python/bindings.hpp"
#include "game/diagram.hpp"

namespace heartless::bindings {

void bind_drawing(py::module_& module) {
    using py::arg;
    module.def("diagram", api::diagram, arg("state"));
    module.def("picture", api::picture, arg("states"));
    module.def(
        "diagram_parts",
        [](const api::State& state) {
            const api::DiagramParts parts = api::diagram_parts(state);
            return std::tuple(parts.history, parts.tricks, parts.hands, parts.notes);
        },
        arg("state"));
    module.def(
        "holdings",
        [](const api::Rules& rules, const api::Cards& hand) {
            std::vector<std::pair<std::string_view, std::string>> suits;
            for (const auto& [symbol, ranks] : holdings(rules, hand))
                suits.emplace_back(symbol, ranks);
            return suits;
        },
        arg("rules"), arg("hand"));
}

}  // namespace heartless::bindings
