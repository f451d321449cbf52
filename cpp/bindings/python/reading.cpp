// The parts of the core's readers that Python's lenient ones share: names, seats, passes and logs.
#include <pybind11/typing.h>

#include <map>

#include "bindings/python/values.hpp"
#include "game/api.hpp"
#include "game/draft.hpp"
#include "game/implied.hpp"
#include "game/labels.hpp"
#include "game/record_parts.hpp"
#include "game/small_cards.hpp"
#include "game/text.hpp"

namespace heartless::bindings {
namespace {

// `Find` is given a name and those that are known, which may be any iterable of text.
template <auto Find>
auto among(const Value& name, const py::typing::Iterable<py::str>& given) {
    const auto known = py::list(given).cast<Texts>();
    auto found = Find(name, std::vector<std::string_view>(known.begin(), known.end()));
    if constexpr (std::same_as<decltype(found), std::string>) {
        return found;
    } else {
        return found ? std::optional<std::string>(*found) : std::nullopt;
    }
}

std::optional<std::string_view> known_name(const Value& name, Names known) {
    const auto place = place_of(name, known);
    return place ? std::optional(known[*place]) : std::nullopt;
}

// A key may hold half of a surrogate pair, which pybind11 would refuse.
template <auto judge>
auto of_label(const py::str& key, const Value& value) {
    return judge(as_utf8(key), value);
}

void bind_names(py::module_& module) {
    using py::arg;
    module.def("known_name", among<known_name>, arg("name"), arg("known"));
    module.def("close_match", among<close_match>, arg("name"), arg("known"));
    module.def("hint", among<hint>, arg("name"), arg("known"));
    module.def(
        "name_key", [](const py::str& name) { return name_key(as_utf8(name)); }, arg("name"));
    module.def(
        "dotted",
        [](Moves cards, bool ace_high) { return api::dotted(api::listed(cards), ace_high); },
        arg("cards"), arg("ace_high"));
    module.def(
        "dotted_in_order",
        [](std::string_view names) { return dotted_in_order(api::cards_named(names)); },
        arg("names"));
    module.def(
        "bits_of", [](std::string_view names) { return api::moves_of(api::cards_named(names)); },
        arg("names"));
    module.def("seat_name", seat_name, arg("seat"), arg("players"));
    module.def("seat_number", seat_number, arg("value"));
    module.def("read_seat", read_seat<>, arg("value"), arg("players"), arg("what"));
    module.def("read_side", read_side, arg("value"), arg("players"), arg("what"));
}

void bind_labels(py::module_& module) {
    using py::arg, py::str;
    module.attr("KEYS") = py::tuple(py::cast(state_keys));
    module.attr("DATED_LABELS") = py::tuple(py::cast(dated_labels));
    module.def(
        "is_slip_for",
        [](const str& a, const str& b) { return is_slip_for(as_utf8(a), as_utf8(b)); }, arg("a"),
        arg("b"));
    module.def("meant_key", [](const str& word) { return meant_key(as_utf8(word)); }, arg("word"));
    module.def("describes_deal", of_label<describes_deal>, arg("key"), arg("value"));
    module.def("option_named", of_label<option_named>, arg("key"), arg("value"));
    module.def("check_label", of_label<check_label>, arg("key"), arg("value"));
    module.def("check_turn_label", check_turn_label, arg("record"), arg("state"));
}

using Fields = py::typing::Dict<py::str, Value>;

// What `finish` leaves as it was goes back as the object that came, since not every label of a
// user's would cross twice unchanged. A tuple is the mark of a draft, and comes back as a list.
template <Value (*finish)(Draft)>
Fields finished(const Fields& fields, const Value& strict) {
    std::map<std::string, std::tuple<Value, py::handle, py::handle>> given;
    const Value keys = to_value(fields);
    auto item = fields.begin();
    for (const auto& [key, value] : *keys.as<Value::Object>()) {
        given[key] = {value, item->first, item->second};
        ++item;
    }
    const Value record = finish({keys, strict});
    Fields answer;
    for (const auto& [key, value] : *record.as<Value::Object>()) {
        const auto& [before, name, object] = given[key];
        if (name && before == value && !PyTuple_Check(object.ptr())) {
            answer[name] = object;
        } else {
            answer[py::str(key)] = from_value(value);
        }
    }
    return answer;
}

auto remembered_cards(const api::Rules& rules, const std::vector<NamedCards>& places) {
    std::vector<AsCardTuple> cards;
    for (api::Cards& each : with_small_cards(rules, places)) cards.push_back({std::move(each)});
    return cards;
}

void bind_logs(py::module_& module) {
    using py::arg;
    module.attr("RECORD_VERSION") = record_version;
    module.def("rules_of_record", rules_of_record, arg("record"));
    module.def("record_of_draft", finished<record_of_draft>, arg("fields"), arg("strict"));
    module.def("view_of_draft", finished<view_of_draft>, arg("fields"), arg("strict"));
    module.def("missing_hand", missing_hand, arg("game"), arg("options"), arg("hands"),
               arg("by_compass"));
    module.def("remembered_cards", remembered_cards, arg("rules"), arg("places"));
    module.def(
        "is_whole_deal",
        [](std::string_view cards) { return is_whole_deal(api::cards_named(cards)); },
        arg("cards"));
    module.def(
        "could_be_played",
        [](std::string_view cards, int players) {
            return could_be_played(api::cards_named(cards), players);
        },
        arg("cards"), arg("players"));
}

}  // namespace

void bind_reading(py::module_& module) {
    bind_names(module);
    bind_labels(module);
    bind_logs(module);
}

}  // namespace heartless::bindings
