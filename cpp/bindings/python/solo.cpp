// A match against bots. Most of its methods return a report, of what `heartless play` then shows.
#include "analysis/screen.hpp"
#include "bindings/python/long_call.hpp"
#include "bindings/python/values.hpp"
#include "bot/levels.hpp"
#include "game/match_parts.hpp"

namespace heartless::bindings {
namespace {

using solo::SoloMatch;

// `step` works on a copy, so the match stays as it was after Ctrl-C, and no other Python thread
// sees it change.
template <auto step, typename... Arguments>
Value long_step(SoloMatch& own, const Arguments&... arguments) {
    unpack_weights();
    SoloMatch copy = own;
    Value report = long_call(std::nullopt, [&](const Limits& limits) {
        return step(copy, arguments..., limits).blocks();
    });
    own = copy;
    return own.with_names(report);
}

template <auto step, typename... Arguments>
Value quick_step(SoloMatch& own, const Arguments&... arguments) {
    return own.with_names(step(own, arguments...).blocks());
}

Value choose_own_slam(SoloMatch& own, const Value& choice) {
    const std::optional<Slam> slam = read_slam_choice(choice);
    if (!slam) throw not_a_slam_choice(choice);
    return api::screen::choose_slam(own, *slam).blocks();
}

// What is None stays as it is.
void arrange_match(SoloMatch& own, std::optional<Seat> seat, const Value& level) {
    solo::Notes notes = own.notes();
    notes.seat = seat.value_or(notes.seat);
    if (!level.is_null()) notes.level = bot::read_level(level);
    own = SoloMatch(own.match(), notes);
}

}  // namespace

void bind_solo(py::module_& module) {
    using py::arg;
    namespace screen = api::screen;
    module.attr("USUAL_LEVEL") = api::name_of(solo::usual_level);
    bind_class<SoloMatch>(module, "SoloMatch")
        .def(py::init([](const api::Match& match, const api::State& last) {
                 return SoloMatch(match, solo::notes_in(last));
             }),
             arg("match"), arg("last"))
        .def("arrange", arrange_match, arg("seat"), arg("level"))
        .def("strict_records", &SoloMatch::records)
        .def("phase", [](const SoloMatch& it) { return it.state().phase(); })
        .def("legal_moves",
             [](const SoloMatch& it) { return AsCardTuple{it.view().legal_moves()}; })
        .def_property_readonly("is_over", [](const SoloMatch& it) { return it.match().is_over(); })
        .def_property_readonly("is_bots_turn", &SoloMatch::is_bots_turn)
        .def("note_starting_position", &SoloMatch::note_starting_position)
        .def("undo", &SoloMatch::undo)
        .def("question", screen::question)
        .def("turn", long_step<screen::turn>)
        .def("hint", long_step<screen::hint>)
        .def("history", quick_step<screen::history>)
        .def("scores", quick_step<screen::scores>)
        .def("begin", quick_step<screen::begin>)
        .def("bots_step", long_step<screen::bots_step>)
        .def("play", quick_step<screen::play, api::Cards>, arg("moves"))
        .def("warning", long_step<screen::warning, api::Cards>, arg("moves"))
        .def("finish", long_step<screen::finish>)
        .def("claim", long_step<screen::claim>)
        .def("choose_slam", choose_own_slam, arg("choice"));
}

}  // namespace heartless::bindings
