#include <pybind11/typing.h>

#include "bindings/python/values.hpp"
#include "game/api.hpp"
#include "game/record_parts.hpp"

namespace heartless::bindings {
namespace {

// The calls of a game loop skip pybind11's dispatch, which would be most of their cost.

api::State& state_of(PyObject* self) {
    // Python has checked that `self` is a State. This is how pybind11 lays one out.
    auto* instance = reinterpret_cast<py::detail::instance*>(self);
    if (instance->simple_layout && instance->simple_holder_constructed) {
        return *static_cast<api::State*>(instance->simple_value_holder[0]);
    }
    return py::handle(self).cast<api::State&>();
}

PyObject* legal_moves(api::State& state, PyObject* /*unused*/) {
    return new_cards(state.core().legal_moves());
}
PyObject* pop(api::State& state, PyObject* /*unused*/) { return new_card(state.pop()); }

PyObject* push(api::State& state, PyObject* move) {
    state.push(read_move(move));
    Py_RETURN_NONE;
}

PyObject* over(api::State& state, PyObject* /*unused*/) {
    return PyBool_FromLong(static_cast<long>(state.core().phase() == Phase::over));
}

PyObject* turn(api::State& state, PyObject* /*unused*/) {
    const Seat seat = state.core().turn();
    return seat == no_seat ? Py_NewRef(Py_None) : PyLong_FromLong(seat);
}

template <auto Call>
PyObject* guarded(PyObject* self, PyObject* argument) {
    try {
        return Call(state_of(self), argument);
    } catch (py::error_already_set& error) {
        error.restore();
    } catch (const std::exception&) {
        // Raising a Python error can itself fail, and pybind11 lets nothing escape from that.
        py::detail::try_translate_exceptions();
    }
    return nullptr;
}

// `doc` opens with the signature, from which the stubs are written.
template <auto Call>
py::object direct_method(py::handle type, const char* name, int flags, const char* doc) {
    static PyMethodDef definition{name, guarded<Call>, flags, doc};
    PyObject* method = PyDescr_NewMethod(reinterpret_cast<PyTypeObject*>(type.ptr()), &definition);
    if (method == nullptr) throw py::error_already_set();
    return py::reinterpret_steal<py::object>(method);
}

void bind_game_loop(py::handle type) {
    const py::object property = py::module_::import("builtins").attr("property");
    type.attr("legal_moves") = direct_method<legal_moves>(
        type, "legal_moves", METH_NOARGS,
        "legal_moves(self) -> heartless.Cards\n\n"
        "The cards that the seat to move may pass or play, or its bids.");
    type.attr("push") =
        direct_method<push>(type, "push", METH_O,
                            "push(self, move: str | typing.SupportsIndex, /) -> None\n\n"
                            "Make a move. An illegal one raises IllegalMove and changes nothing.");
    type.attr("pop") = direct_method<pop>(
        type, "pop", METH_NOARGS,
        "pop(self) -> heartless.Card\n\nTake back the last move, and return it.");
    type.attr("is_over") = property(direct_method<over>(
        type, "is_over", METH_NOARGS, "is_over(self) -> bool\n\nWhether every card is played."));
    type.attr("turn") = property(direct_method<turn>(
        type, "turn", METH_NOARGS,
        "turn(self) -> int | None\n\nThe seat to move; None once the deal is over."));
}

api::Start start_of(const api::Rules& rules, const Value& dealer, const Value& passing,
                    const Value& bidding) {
    api::Start start;
    if (!dealer.is_null()) start.dealer = read_seat(dealer, rules.players(), "dealer");
    start.passing = read_passing(passing, rules.core());
    start.bidding = read_flag(bidding, "bidding");
    return start;
}

void bind_making(py::module_& module) {
    using py::arg;
    module.def(
        "random_state",
        [](const api::Rules& rules, std::uint64_t seed, std::uint64_t index, const Value& dealer,
           const Value& passing, const Value& bidding) {
            return api::State::random(rules, seed, index,
                                      start_of(rules, dealer, passing, bidding));
        },
        arg("rules"), arg("seed"), arg("index"), arg("dealer"), arg("passing"), arg("bidding"));
    module.def(
        "state_by_conditions",
        [](const api::Conditions& conditions, std::uint64_t seed, std::uint64_t index,
           const Value& dealer, const Value& passing, const Value& bidding) {
            return conditions.deal(seed, index,
                                   start_of(conditions.rules(), dealer, passing, bidding));
        },
        arg("conditions"), arg("seed"), arg("index"), arg("dealer"), arg("passing"),
        arg("bidding"));
    module.def(
        "dealt_state",
        [](const api::Rules& rules, const api::Cards& cards, const Value& passing, bool bidding) {
            std::vector<api::Cards> hands;
            for (const Move card : cards) {
                if (hands.empty() || std::ssize(hands.back()) == rules.hand_size())
                    hands.emplace_back();
                hands.back().push_back(card);
            }
            return api::State::dealt(rules, hands, start_of(rules, {}, passing, bidding));
        },
        arg("rules"), arg("hand_by_hand"), arg("passing"), arg("bidding"));
    module.def(
        "state_from_record",
        [](const Value& record) { return api::State::from_record(record, play_out_claim); },
        arg("record"));
}

template <auto Cards>
py::typing::Tuple<AsCards, py::ellipsis> of_each_seat(const api::State& state) {
    py::tuple piles(state.rules().players());
    for (Seat seat = 0; seat < state.rules().players(); ++seat) {
        piles[seat] = AsCards(std::invoke(Cards, state, seat));
    }
    return piles;
}

template <auto Moves>
AsCardTuple in_order(const api::State& state) {
    return {std::invoke(Moves, state)};
}

// These are Python's own properties, and so have their docstrings here.
void bind_properties(py::class_<api::State>& state) {
    using api::State;
    state.def_property_readonly("phase", &State::phase)
        .def_property_readonly("dealer", &State::dealer)
        .def_property_readonly(
            "hands", of_each_seat<&State::hand>,
            "What each seat holds now. Passed cards arrive once every seat has chosen.")
        .def_property_readonly(
            "widow", [](const State& s) { return AsCards(s.widow()); },
            "The widow while it lies on the table; after that, it is among the cards `taken`.")
        .def_property_readonly(
            "leader", &State::leader,
            "The seat that led, or is to lead, the current trick; None outside the play.")
        .def_property_readonly("trick", in_order<&State::trick>,
                               "The cards of the unfinished trick, from the leader's on.")
        .def_property_readonly("plays", in_order<&State::plays>,
                               "Every card played so far, in order.")
        .def_property_readonly("waiting", &State::waiting,
                               "The seats that have yet to pass, or to finish their pass.")
        .def_property_readonly("taken", of_each_seat<&State::taken>,
                               "The cards that each seat has captured.")
        .def_property_readonly("broken", &State::broken, "Whether hearts may be led freely.")
        .def_property_readonly("capot", &State::capot, "The seat that has bid capot.")
        .def_property_readonly(
            "slam_maker", &State::slam_maker,
            "The seat that has taken every penalty card (shot the moon), under rules with "
            "slams.\n\nThe lower seat stands for a pair of pooled partners.")
        .def_property_readonly(
            "side",
            [](const State& s) {
                return s.side().empty() ? std::nullopt : std::optional(s.side());
            },
            "The seats that the record names as its `side`, if it has one.")
        .def_property_readonly("meta", &State::meta, "A copy of the record's `meta`, or None.")
        .def_property_readonly("is_ending", &State::is_ending,
                               "Whether the position was given without its history.")
        .def_property_readonly("scores", &State::scores,
                               "The points taken so far; once the deal is over, its scores.");
}

// What the wrapper builds on.
void bind_private(py::class_<api::State>& state) {
    using api::State;
    using py::arg;
    state.def("_core_rules", [](const State& s) { return s.rules(); })
        .def("_to_record", &State::to_record)
        .def("_with_rules", &State::with_rules, arg("rules"))
        .def("_same_as", &State::operator==, arg("other"))
        .def("_pass_cards", &State::pass_cards, arg("seat"), arg("cards"))
        .def("_tricks", [](const State& s) { return as_tuples(s.tricks()); })
        .def("_passes", [](const State& s) { return as_tuples(s.passes()); })
        .def("_passing",
             [](const State& s) {
                 return s.passing() == Pass() ? std::nullopt
                                              : std::optional(api::name_of(s.passing()));
             })
        .def("_moves", in_order<&State::moves>);
}

}  // namespace

void bind_state(py::module_& module) {
    auto state = bind_class<api::State>(module, "State");
    state.def(py::init<const api::State&>(), py::arg("source"));
    bind_game_loop(state);
    bind_properties(state);
    bind_private(state);
    bind_making(module);
}

}  // namespace heartless::bindings
