// A View never changes, so it is safe to read while the GIL is released.
#include "game/view.hpp"

#include <pybind11/typing.h>

#include "batch/observation.hpp"
#include "bindings/python/arrays.hpp"
#include "bindings/python/values.hpp"
#include "game/own_pass.hpp"
#include "game/totals.hpp"

namespace heartless::bindings {
namespace {

api::View view_of(const api::State& state, const Value& seat, const Value& totals) {
    const int players = state.rules().players();
    const std::optional<Seat> own = read_seat_if_any(seat, players, "seat");
    return api::View(state, own, read_totals(totals, players));
}

Array<std::uint8_t> observation_of(const View& view, const Value& match) {
    const bool has_totals = read_flag<Error>(match, "match");
    const Scores totals = view.knowledge().totals.value_or(Scores{});
    Array<std::uint8_t> flags(std::vector{observation_size(view.rules().players, has_totals)});
    observe(view.rules(), view.sight(), has_totals ? &totals : nullptr, flags.mutable_data());
    return flags;
}

std::optional<py::typing::Tuple<int, py::ellipsis>> totals_of(const api::View& view) {
    const std::vector<int> totals = view.totals();
    if (totals.empty()) return std::nullopt;
    return py::tuple(py::cast(totals));
}

api::View in_match(const api::View& view, py::handle earlier, const Value& deals_left) {
    return view.in_match(read_earlier_deals(earlier),
                         read_deals_left(deals_left, view.rules().core()));
}

api::View view_after(const api::View& view, std::string_view cards, const Value& leader) {
    return view.after(api::cards_named(cards),
                      read_seat_if_any(leader, view.rules().players(), "leader"));
}

auto earlier_tricks(const api::View& view) {
    std::vector<decltype(as_tuples(view.tricks()))> deals;
    for (const auto& tricks : view.earlier()) deals.push_back(as_tuples(tricks));
    return deals;
}

template <auto Cards>
AsCards seen_set(const api::View& view) {
    return AsCards(std::invoke(Cards, view));
}

template <auto Cards>
AsCardTuple seen_in_order(const api::View& view) {
    return {std::invoke(Cards, view)};
}

// These are Python's own, and so have their docstrings here.
void bind_public(py::class_<api::View>& view) {
    using Seen = api::View;
    view.def_property_readonly("seat", &Seen::seat)
        .def_property_readonly("phase", &Seen::phase)
        .def_property_readonly("turn", &Seen::turn,
                               "The seat to move. All pass at once: it is this seat while it owes "
                               "a card, then None.")
        .def_property_readonly("hand", seen_set<&Seen::hand>, "What the seat holds now.")
        .def_property_readonly(
            "unseen", seen_set<&Seen::unseen>,
            "The cards in the other hands, and in a widow that the seat has not taken.")
        .def_property_readonly("plays", seen_in_order<&Seen::plays>,
                               "Every card played so far, in order.")
        .def_property_readonly("trick", seen_in_order<&Seen::trick>,
                               "The cards of the unfinished trick, from the leader's on.")
        .def_property_readonly(
            "leader", &Seen::leader,
            "The seat that led, or is to lead, the current trick; None outside the play.")
        .def_property_readonly(
            "scores", &Seen::scores,
            "As `State.scores`, but another seat's widow counts only once the deal is over.")
        .def_property_readonly("broken", &Seen::broken, "Whether hearts may be led freely.")
        .def_property_readonly("passed", seen_set<&Seen::passed>,
                               "The cards that the seat has passed, or has so far chosen to pass.")
        .def_property_readonly("received", seen_set<&Seen::received>,
                               "The cards passed to the seat. Empty until every seat has chosen.")
        .def_property_readonly("totals", totals_of,
                               "The match totals before this deal, if they were given.")
        .def_property_readonly("deals_left", &Seen::deals_left,
                               "With this one, in a match of fixed length, if that is known.")
        .def("legal_moves", seen_set<&Seen::legal_moves>,
             "The cards that the seat may pass or play, or its bids. Empty out of turn.");
}

}  // namespace

std::vector<api::State> read_earlier_deals(py::handle deals) {
    constexpr int most = 100'000;  // So that an endless iterable is refused.
    const auto refusal = [](py::handle given) {
        return InvalidDeal(
            words("earlier must be a list of finished deals, each a State, as in "
                  "Match.deals; and this is ",
                  description_of(given)));
    };
    if (!py::isinstance<py::iterable>(deals)) throw refusal(deals);
    std::vector<api::State> states;
    for (const py::handle deal : deals) {
        if (!py::isinstance<api::State>(deal)) throw refusal(deal);
        if (std::ssize(states) == most)
            throw InvalidDeal(words("earlier has over ", most, " deals"));
        states.push_back(deal.cast<api::State>());
    }
    return states;
}

void bind_view(py::module_& module) {
    using py::arg;
    auto view = bind_class<api::View>(module, "View");
    view.def(py::init<const api::View&>(), arg("source"))
        .def(py::init(&view_of), arg("state"), arg("seat"), arg("totals"))
        .def("_core_rules", [](const api::View& seen) { return seen.rules(); })
        .def("_to_record", &api::View::to_record)
        .def("_same_as", &api::View::operator==, arg("other"))
        .def("_tricks", [](const api::View& seen) { return as_tuples(seen.tricks()); })
        .def("_earlier", earlier_tricks)
        .def("_in_match", in_match, arg("earlier"), arg("deals_left"))
        .def("_after", view_after, arg("cards"), arg("leader"))
        .def("_suspecting", &api::View::suspecting, arg("given"))
        .def("_core_example", &api::View::example)
        .def("_observe", observation_of, arg("match"));
    bind_public(view);
    bind_class<api::Sampler>(module, "Sampler")
        .def(py::init<const api::View&>(), arg("view"))
        .def("sample", &api::Sampler::sample, arg("seed"), arg("index"));
    module.def("view_from_record", api::View::from_record, arg("record"));
    module.def("is_log_of_one_seat", is_log_of_one_seat, arg("record"));
    module.def("view_of_log", view_of_log, arg("record"));
    module.def("view_from_keys", api::View::read, arg("rules"), arg("keys"));
    module.def("view_as_told", api::View::read_told, arg("rules"), arg("keys"));
}

}  // namespace heartless::bindings
