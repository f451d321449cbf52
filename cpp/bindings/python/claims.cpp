#include "heartless/claims.hpp"

#include "bindings/python/arguments.hpp"
#include "bindings/python/long_call.hpp"

namespace heartless::bindings {
namespace {

constexpr std::string_view needs_a_view = "this needs a View, such as state.view(seat), not ";

template <auto Question>
bool ask_of_view(Required<api::View, needs_a_view> view) {
    return long_call(std::nullopt, [&](const Limits& limits) { return Question(*view, limits); });
}

}  // namespace

void play_out_claim(api::State& state, Seat seat) {
    api::State finished = state;  // Another Python thread may move on while the GIL is released.
    // With no time limit, only an interruption cuts it short, and that raises.
    long_call(std::nullopt,
              [&](const Limits& limits) { return api::claim_within(finished, seat, limits); });
    state = finished;
}

void bind_claims(py::module_& module) {
    using py::arg;
    module.def(
        "claimed",
        [](AskedState state, const Value& seat) {
            api::State finished = *state;
            play_out_claim(finished,
                           read_seat<IllegalMove>(seat, state->rules().players(), "seat"));
            return finished;
        },
        arg("state"), arg("seat"));
    module.def("can_claim", ask_of_view<api::can_claim>, arg("view"));
    module.def("is_decided", ask_of_view<api::is_decided>, arg("view"));
}

}  // namespace heartless::bindings
