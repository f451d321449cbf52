// The parts of the core's readers that Python's lenient ones share: names, seats, passes and logs.
#include "bindings/python/values.hpp"
#include "game/api.hpp"
#include "game/implied.hpp"
#include "game/record_parts.hpp"

namespace heartless::bindings {
namespace {

// They point into the arguments of the call.
using Known = std::vector<std::string_view>;

void bind_names(py::module_& module) {
    using py::arg;
    module.def(
        "known_name",
        [](const Value& name, const Known& known) {
            const auto place = place_of(name, known);
            return place ? std::optional(known[*place]) : std::nullopt;
        },
        arg("name"), arg("known"));
    module.def(
        "close_match",
        [](const Value& name, const Known& known) { return close_match(name, known); }, arg("name"),
        arg("known"));
    module.def(
        "hint", [](const Value& name, const Known& known) { return hint(name, known); },
        arg("name"), arg("known"));
    module.def(
        "dotted",
        [](Moves cards, bool ace_high) { return api::dotted(api::listed(cards), ace_high); },
        arg("cards"), arg("ace_high"));
    module.def("seat_number", seat_number, arg("value"));
    module.def("read_seat", read_seat<>, arg("value"), arg("players"), arg("what"));
    module.def("read_side", read_side, arg("value"), arg("players"), arg("what"));
}

using TrickTuple = std::tuple<std::vector<std::string>, std::vector<Seat>, Value, Value>;

// The names of the plays, their seats, the first leader and the seat that is next.
auto seat_the_play(const Rules& rules, const std::vector<TrickTuple>& typed, const Value& said,
                   Moves held) {
    std::vector<ListedTrick> tricks;
    for (const auto& [cards, seats, leader, winner] : typed) {
        ListedTrick& trick = tricks.emplace_back();
        const std::string place = "trick " + std::to_string(tricks.size());
        trick.leader = read_seat_if_any(leader, rules.players, place + ": leader");
        trick.winner = read_seat_if_any(winner, rules.players, place + ": winner");
        for (const std::string& card : cards) trick.cards.push_back(api::move_named(card));
        trick.seats = seats;
    }
    const auto seat = [&](std::string_view key) { return seat_in(said, key, rules.players); };
    const SeatedPlay play =
        seated_play(rules, tricks, {seat("dealer"), seat("leader"), seat("turn"), held});
    return std::tuple(api::names_of(play.plays), play.seats, play.leader, play.turn);
}

std::string direction_between(const Rules& rules, Seat giver, Seat receiver) {
    check_seat(giver, rules.players, "giver");
    check_seat(receiver, rules.players, "receiver");
    const auto direction = direction_of(giver, seat_bit(receiver), rules.players);
    if (direction) return api::name_of(Pass{*direction});
    throw InvalidDeal(words("no pass goes from ", seat_name(giver, rules.players), " to ",
                            seat_name(receiver, rules.players)));
}

void bind_logs(py::module_& module) {
    using py::arg;
    module.attr("RECORD_VERSION") = record_version;
    module.def("rules_of_record", rules_of_record, arg("record"));
    module.def("seated_play", seat_the_play, arg("rules"), arg("tricks"), arg("said"), arg("held"));
    module.def("rest_of_pack", rest_of_pack, arg("rules"), arg("hands"));
    module.def("direction_between", direction_between, arg("rules"), arg("giver"), arg("receiver"));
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
    module.def(
        "read_passes",
        [](const Value& passes, int players) { return as_tuples(read_passes(passes, players)); },
        arg("passes"), arg("players"));
    module.def(
        "before_passing",
        [](const std::vector<Moves>& hands, const Value& passes) {
            return before_passing(hands, read_passes(passes, static_cast<int>(hands.size())));
        },
        arg("hands"), arg("passes"));
}

}  // namespace

void bind_reading(py::module_& module) {
    bind_names(module);
    bind_logs(module);
}

}  // namespace heartless::bindings
