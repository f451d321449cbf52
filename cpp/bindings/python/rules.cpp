#include "bindings/python/values.hpp"
#include "game/api.hpp"
#include "game/games.hpp"
#include "game/options.hpp"
#include "game/record_parts.hpp"

namespace heartless::bindings {
namespace {

auto option_rows() {
    std::vector<std::tuple<std::string_view, std::string_view, std::vector<std::string_view>, bool>>
        rows;
    for (const api::OptionHelp& option : api::option_help()) {
        rows.emplace_back(option.name, option.kind, option.choices, option.is_of_match);
    }
    return rows;
}

std::vector<std::string_view> option_names(const Value::List& spellings) {
    std::vector<std::string_view> names;
    for (const OptionRow* row : options_named(spellings)) names.push_back(row->help.name);
    return names;
}

// The full name of a pass, or nothing for none.
std::optional<std::string> pass_name(const api::Rules& rules, const Value& passing) {
    const Pass pass = read_passing(passing, rules.core());
    return pass.direction == Direction::none ? std::nullopt : std::optional(api::name_of(pass));
}

}  // namespace

void bind_rules(py::module_& module) {
    using api::Rules;
    using py::arg;
    module.attr("MOST_PASSES") = most_passes;
    module.def("game_names", api::game_names);
    module.def(
        "game_named",
        [](const Value& name) {
            const auto* text = name.as<std::string>();
            return text != nullptr ? api::game_named(*text) : std::nullopt;
        },
        arg("name"));
    module.def("option_help", option_rows);
    module.def("option_names", option_names, arg("spellings"));

    bind_class<Rules>(module, "Rules")
        .def(py::init(&Rules::read), arg("game"), arg("options"))
        .def("read_with", &Rules::read_with, arg("game"), arg("changes"))
        .def("same_as", &Rules::operator==, arg("other"))
        .def("options", &Rules::options)
        .def("settings", &Rules::settings)
        .def(
            "score_bounds",
            [](const Rules& rules, const api::Side& side) {
                const auto [least, most] = rules.score_bounds(side);
                return std::pair(least, most);
            },
            arg("side"))
        .def("tricks_count", &Rules::tricks_count)
        .def("pass_name", pass_name, arg("passing"))
        .def_property_readonly("game", &Rules::game)
        .def_property_readonly("players", &Rules::players)
        .def_property_readonly("hand_size", &Rules::hand_size)
        .def_property_readonly("pack", [](const Rules& rules) { return AsCards(rules.pack()); });
}

}  // namespace heartless::bindings
