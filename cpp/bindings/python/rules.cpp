#include <pybind11/native_enum.h>

#include "bindings/python/bindings.hpp"
#include "game/games.hpp"
#include "game/words.hpp"

namespace heartless::bindings {
namespace {

void bind_choices(py::module_& module) {
    py::native_enum<Opening>(module, "Opening", "enum.Enum")
        .value("lowest_club", Opening::lowest_club)
        .value("any_club", Opening::any_club)
        .value("eldest", Opening::eldest)
        .finalize();
    py::native_enum<Breaking>(module, "Breaking", "enum.Enum")
        .value("hearts", Breaking::hearts)
        .value("hearts_or_queen", Breaking::hearts_or_queen)
        .value("none", Breaking::none)
        .finalize();
    py::native_enum<Slam>(module, "Slam", "enum.Enum")
        .value("others", Slam::others)
        .value("self", Slam::self)
        .value("none", Slam::none)
        .finalize();
    py::native_enum<WidowTrick>(module, "WidowTrick", "enum.Enum")
        .value("last", WidowTrick::last)
        .value("first", WidowTrick::first)
        .finalize();
    py::native_enum<AllThree>(module, "AllThree", "enum.Enum")
        .value("add", AllThree::add)
        .value("deduct", AllThree::deduct)
        .finalize();
    py::native_enum<Partners>(module, "Partners", "enum.Enum")
        .value("none", Partners::none)
        .value("separate", Partners::separate)
        .value("pooled", Partners::pooled)
        .finalize();
    py::native_enum<SlamChoice>(module, "SlamChoice", "enum.Enum")
        .value("fixed", SlamChoice::fixed)
        .value("maker", SlamChoice::maker)
        .value("unless_losing", SlamChoice::unless_losing)
        .finalize();
    py::native_enum<Direction>(module, "Direction", "enum.Enum")
        .value("left", Direction::left)
        .value("right", Direction::right)
        .value("across", Direction::across)
        .value("each", Direction::each)
        .value("none", Direction::none)
        .finalize();
}

void bind_options(py::module_& module) {
    bind_class<Pass>(module, "Pass")
        .def(py::init<Direction, int>(), py::arg("direction"), py::arg("size"))
        .def_readonly("direction", &Pass::direction)
        .def_readonly("size", &Pass::size);

    bind_class<Options>(module, "Options")
        .def(py::init())
        .def_readwrite("players", &Options::players)
        .def_readwrite("opening", &Options::opening)
        .def_readwrite("first_trick_penalties", &Options::first_trick_penalties)
        .def_readwrite("breaking", &Options::breaking)
        .def_readwrite("queen_forced", &Options::queen_forced)
        .def_readwrite("slam", &Options::slam)
        .def_readwrite("queen", &Options::queen)
        .def_readwrite("values", &Options::values)
        .def_readwrite("bonus_card", &Options::bonus_card)
        .def_readwrite("grand_slam", &Options::grand_slam)
        .def_readwrite("no_trick_bonus", &Options::no_trick_bonus)
        .def_readwrite("joker", &Options::joker)
        .def_readwrite("widow", &Options::widow)
        .def_readwrite("widow_size", &Options::widow_size)
        .def_readwrite("ace_high", &Options::ace_high)
        .def_readwrite("capot_bids", &Options::capot_bids)
        .def_readwrite("count_after_capot", &Options::count_after_capot)
        .def_readwrite("all_three", &Options::all_three)
        .def_readwrite("sun", &Options::sun)
        .def_readwrite("partners", &Options::partners)
        .def_readwrite("passing", &Options::passing)
        .def_readwrite("target", &Options::target)
        .def_readwrite("length", &Options::length)
        .def_readwrite("reset_to", &Options::reset_to)
        .def_readwrite("slam_choice", &Options::slam_choice);
}

std::map<Move, int> card_values(const Rules& rules) {
    std::map<Move, int> values;
    for (const Card card : Each(rules.penalties | rules.rewards)) {
        values[rules.to_move(card)] = int{rules.value[card]};
    }
    return values;
}

}  // namespace

void bind_rules(py::module_& module) {
    bind_choices(module);
    bind_options(module);
    module.def("game_names", game_names);

    bind_class<Rules>(module, "Rules")
        .def(py::init(&make_rules), py::arg("game"), py::arg("options"))
        .def(
            "same_as", [](const Rules& rules, const Rules& other) { return rules == other; },
            py::arg("other"))
        .def(
            "side_of",
            [](const Rules& rules, Seat seat) {
                check_seat(seat, rules.players, "seat");
                return rules.side_of(seat);
            },
            py::arg("seat"))
        .def("checked_pass", checked_pass, py::arg("step"))
        .def_property_readonly("pack", [](const Rules& r) { return r.to_moves(r.pack); })
        .def_property_readonly("bonus_card",
                               [](const Rules& r) { return r.to_moves(r.bonus_card); })
        .def_property_readonly("breakers", [](const Rules& r) { return r.to_moves(r.breakers); })
        .def_property_readonly("values", card_values)
        .def_readonly("players", &Rules::players)
        .def_readonly("hand_size", &Rules::hand_size)
        .def_readonly("widow_size", &Rules::widow_size)
        .def_readonly("widow", &Rules::widow)
        .def_readonly("ace_high", &Rules::ace_high)
        .def_readonly("opening", &Rules::opening)
        .def_readonly("first_trick_penalties", &Rules::first_trick_penalties)
        .def_readonly("breaking", &Rules::breaking)
        .def_readonly("queen_forced", &Rules::queen_forced)
        .def_readonly("slam", &Rules::slam)
        .def_readonly("grand_slam", &Rules::grand_slam)
        .def_readonly("no_trick_bonus", &Rules::no_trick_bonus)
        .def_readonly("capot_bids", &Rules::capot_bids)
        .def_readonly("count_after_capot", &Rules::count_after_capot)
        .def_readonly("all_three", &Rules::all_three)
        .def_readonly("all_three_points", &Rules::all_three_points)
        .def_readonly("first_trick_points", &Rules::first_trick_points)
        .def_readonly("sun", &Rules::sun)
        .def_readonly("partners", &Rules::partners)
        .def_readonly("passing", &Rules::passing)
        .def_readonly("length", &Rules::length)
        .def_readonly("reset_to", &Rules::reset_to)
        .def_readonly("target", &Rules::target)
        .def_readonly("target_loses", &Rules::target_loses)
        .def_readonly("slam_choice", &Rules::slam_choice);
}

}  // namespace heartless::bindings
