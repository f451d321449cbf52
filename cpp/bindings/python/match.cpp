// Python's Match keeps the State that a caller plays in, and puts it here before it asks anything.
#include <pybind11/typing.h>

#include "bindings/python/values.hpp"
#include "game/match_parts.hpp"

namespace heartless::bindings {
namespace {

api::Match new_match(const api::Rules& rules, std::uint64_t seed, std::vector<api::State> deals,
                     const Value& totals, std::optional<api::State> position) {
    return {
        rules, seed, {std::move(deals), read_totals(totals, rules.players()), std::move(position)}};
}

// The records are read one by one, so an endless iterable is refused too.
api::Match resumed_match(const py::typing::Iterator<Value>& records) {
    return api::Match::from_records([&]() -> std::optional<Value> {
        const auto record = py::reinterpret_steal<py::object>(PyIter_Next(records.ptr()));
        if (record) return to_value(record);
        if (PyErr_Occurred() != nullptr) throw py::error_already_set();
        return std::nullopt;
    });
}

api::View view_in_match(const api::Match& match, const Value& seat) {
    return match.view(read_seat_if_any(seat, match.rules().players(), "seat"));
}

}  // namespace

void bind_match(py::module_& module) {
    using api::Match, py::arg;
    module.attr("MOST_OWN_DEALS") = most_own_deals;
    bind_class<api::MatchStanding>(module, "MatchStanding")
        .def_readonly("totals", &api::MatchStanding::totals)
        .def_readonly("deals", &api::MatchStanding::deals);
    bind_class<Match>(module, "Match")
        .def(py::init(&new_match), arg("rules"), arg("seed"), arg("deals"), arg("totals"),
             arg("position"))
        .def(py::init<const Match&>(), arg("source"))
        .def(
            "_assign", [](Match& match, const Match& source) { match = source; }, arg("source"))
        .def("_to_records", &Match::to_records)
        .def("_core_rules", [](const Match& match) { return match.rules(); })
        .def("_core_state", [](const Match& match) { return match.state(); })
        .def(
            "_set_state", [](Match& match, const api::State& state) { match.state() = state; },
            arg("state"))
        .def("_deals", [](const Match& match) { return match.deals(); })
        .def("_view", view_in_match, arg("seat"))
        .def("_slam_chooser", &Match::slam_chooser)
        .def(
            "_score_deal",
            [](Match& match, const Value& slam) {
                return match.score_deal(read_slam_choice(slam));
            },
            arg("slam"))
        .def_property_readonly("seed", &Match::seed)
        .def_property_readonly("scores", &Match::scores,
                               "The scores of each deal that has been scored.")
        .def_property_readonly("totals", &Match::totals)
        .def_property_readonly("is_over", &Match::is_over)
        .def_property_readonly(
            "winners", &Match::winners,
            "Empty until the match is over. In a 32-card game, all that are short of the target.")
        .def_property_readonly("losers", &Match::losers,
                               "The seats that did not win. Empty until the match is over.");
    bind_class<api::MatchFollower>(module, "MatchFollower")
        .def(py::init<>())
        .def(
            "_follow",
            [](api::MatchFollower& follower, const Value& record) {
                return follower.follow(record);
            },
            arg("record"))
        .def("earlier", &api::MatchFollower::earlier);
    module.def("resumed_match", resumed_match, arg("records"));
    module.def("own_deal", read_own_deal, arg("rules"), arg("record"));
    module.def("is_being_played", api::is_being_played, arg("record"), arg("state"));
}

}  // namespace heartless::bindings
