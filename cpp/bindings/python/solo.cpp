#include "bot/solo.hpp"

#include "bindings/python/long_call.hpp"
#include "bindings/python/values.hpp"

namespace heartless::bindings {
namespace {

// The state is a copy, since another Python thread may move on while the GIL is released.
// NOLINTNEXTLINE(performance-unnecessary-value-param)
AsCardTuple rest_by_claim(api::State state, api::Seat seat) {
    return {long_call(std::nullopt, [&](const Limits& limits) {
        return solo::claimed_rest(state, seat, limits);
    })};
}

bool ask_nothing_at_stake(const api::View& view) {
    return long_call(std::nullopt, [&](const Limits& limits) {
        return solo::has_nothing_at_stake(view, limits);
    });
}

}  // namespace

void bind_solo(py::module_& module) {
    using py::arg;
    module.attr("USUAL_LEVEL") = api::name_of(solo::usual_level);
    module.def(
        "solo_notes",
        [](const api::State& last) {
            const solo::Notes notes = solo::notes_in(last);
            return std::tuple(notes.seat, api::name_of(notes.level), notes.undos);
        },
        arg("last"));
    module.def("moves_owed", solo::moves_owed, arg("state"), arg("seat"));
    module.def("pass_in_words", solo::pass_in_words, arg("state"), arg("seat"));
    module.def("is_within_pass", solo::is_within_pass, arg("state"), arg("seat"));
    module.def("check_moves", solo::check_moves, arg("state"), arg("seat"), arg("moves"));
    module.def("claimed_rest", rest_by_claim, arg("state"), arg("seat"));
    module.def("has_nothing_at_stake", ask_nothing_at_stake, arg("view"));
    module.def("undo", solo::undo, arg("state"), arg("seat"));
    module.def("slam_choices", solo::slam_choices, arg("match"), arg("seat"));
    module.def("score_rows", solo::score_rows, arg("match"));
    module.def("sum_rows", solo::sum_rows, arg("match"));
    module.def("solo_records", solo::records, arg("match"), arg("seat"), arg("level"),
               arg("undos"));
}

}  // namespace heartless::bindings
