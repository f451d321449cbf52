#include "game/state.hpp"

#include <pybind11/native_enum.h>

#include <algorithm>

#include "bindings/python/bindings.hpp"
#include "bindings/python/conversions.hpp"

namespace heartless::bindings {
namespace {

State make_state(const Rules& rules, const Hands& hands, Moves widow, Seat dealer,
                 const std::vector<PassTuple>& planned_passes, bool bidding,
                 std::optional<Seat> capot, const std::optional<EndingTuple>& ending) {
    return State(make_setup(rules, hands, widow, dealer, planned_passes, bidding, capot, ending));
}

// The calls of a game loop skip pybind11's dispatch, which would be most of their cost.

State& state_of(PyObject* self) {
    // Python has checked that `self` is a State. This is how pybind11 lays one out.
    auto* instance = reinterpret_cast<py::detail::instance*>(self);
    if (instance->simple_layout && instance->simple_holder_constructed) {
        return *static_cast<State*>(instance->simple_value_holder[0]);
    }
    return py::handle(self).cast<State&>();
}

PyObject* legal_moves(State& state, PyObject* /*unused*/) { return new_cards(state.legal_moves()); }
PyObject* pop(State& state, PyObject* /*unused*/) { return new_card(state.pop()); }

PyObject* push(State& state, PyObject* move) {
    state.push(read_move(move));
    Py_RETURN_NONE;
}

PyObject* over(State& state, PyObject* /*unused*/) {
    return PyBool_FromLong(static_cast<long>(state.phase() == Phase::over));
}

PyObject* turn(State& state, PyObject* /*unused*/) {
    return state.turn() == no_seat ? Py_NewRef(Py_None) : PyLong_FromLong(state.turn());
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

std::vector<Move> listed(std::span<const Move> moves) { return {moves.begin(), moves.end()}; }

// How the deal began, and the moves since.
void bind_history(py::class_<State>& state) {
    state
        .def("_dealt_hands",
             [](const State& s) { return to_public(s.rules(), s.setup().deal.hands); })
        .def("_dealt_widow",
             [](const State& s) { return s.rules().to_moves(s.setup().deal.widow); })
        .def("_dealer", [](const State& s) { return s.setup().dealer; })
        .def("_gifts", [](const State& s) { return to_public(s.setup().planned_passes); })
        .def("_has_bidding", [](const State& s) { return s.setup().bidding; })
        .def("_ending", [](const State& s) { return ending_of(s.setup()); })
        .def("_moves", [](const State& s) { return listed(s.moves()); })
        .def("_passes", [](const State& s) { return listed(s.passes()); })
        .def("_bids", [](const State& s) { return listed(s.bids()); })
        .def("_plays", [](const State& s) { return listed(s.plays()); })
        .def("_tricks", tricks_in<State>);
}

void bind_passing(py::class_<State>& state) {
    const auto at_table = [](const State& s, Seat seat) {
        check_seat(seat, s.rules().players, "giver of a pass");
        return seat;
    };
    using py::arg;
    state.def(
        "_owed", [=](const State& s, Seat seat) { return s.owed(at_table(s, seat)); }, arg("seat"));
    state.def(
        "_pass", [=](State& s, Seat seat, Move card) { s.pass(at_table(s, seat), card); },
        arg("seat"), arg("card"));
    state.def(
        "_pass_all",
        [=](State& s, Seat seat, const std::vector<Move>& cards) {
            s.pass_all(at_table(s, seat), cards);
        },
        arg("seat"), arg("cards"));
}

// The leader, cards and winner of each finished trick among `plays`, whether or not they are legal.
auto tricks_among(const Rules& rules, Seat leader, const std::vector<Move>& plays) {
    check_seat(leader, rules.players, "leader");
    if (std::ranges::any_of(plays, is_bid)) throw InvalidDeal("a bid is not one of the plays");
    return to_public(tricks_of(rules, leader, plays));
}

void bind_position(py::class_<State>& state) {
    state.def("_phase", &State::phase)
        .def("_hands", [](const State& s) { return to_public(s.rules(), s.position().hands); })
        .def("_taken", [](const State& s) { return to_public(s.rules(), s.position().taken); })
        .def("_widow", [](const State& s) { return s.rules().to_moves(s.position().widow); })
        .def("_trick",
             [](const State& s) { return listed(s.plays().last(s.position().trick_size)); })
        .def("_leader", leader_in<State>)
        .def("_broken", [](const State& s) { return s.position().broken; })
        .def("_capot", [](const State& s) { return seat_or_none(s.position().capot); })
        .def("_slam_maker",
             [](const State& s) { return seat_or_none(slam_maker(s.rules(), s.position())); })
        .def("_scores", scores_in<State>);
}

}  // namespace

void bind_state(py::module_& module) {
    py::native_enum<Phase>(module, "Phase", "enum.Enum")
        .value("passing", Phase::passing)
        .value("bidding", Phase::bidding)
        .value("play", Phase::play)
        .value("over", Phase::over)
        .finalize();

    auto state = bind_class<State>(module, "State");
    state.def(py::init<const State&>(), py::arg("source"));
    bind_game_loop(state);
    bind_history(state);
    bind_passing(state);
    bind_position(state);

    module.def("make_state", make_state, py::arg("rules"), py::arg("hands"), py::arg("widow"),
               py::arg("dealer"), py::arg("gifts"), py::arg("bidding"),
               py::arg("capot") = py::none(), py::arg("ending") = py::none());
    module.def("tricks_of", tricks_among, py::arg("rules"), py::arg("leader"), py::arg("plays"));
    module.def(
        "random_deal",
        [](const Rules& rules, std::uint64_t seed, std::uint64_t index) {
            const Deal deal = random_deal(rules, seed, index);
            return std::pair(to_public(rules, deal.hands), rules.to_moves(deal.widow));
        },
        py::arg("rules"), py::arg("seed"), py::arg("index"));
    module.def(
        "gifts_of",
        [](const Rules& rules, Pass step, Seat dealer) {
            return to_public(plan_passes(rules, step, dealer));
        },
        py::arg("rules"), py::arg("step"), py::arg("dealer"));
}

}  // namespace heartless::bindings
