#include "heartless/claims.hpp"

#include "bindings/python/long_call.hpp"

namespace heartless::bindings {
namespace {

template <auto Question>
bool ask_of_view(const api::View& view) {
    return long_call(std::nullopt, [&](const Limits& limits) { return Question(view, limits); });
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
    module.def("claim", play_out_claim, arg("state"), arg("seat"));
    module.def("can_claim", ask_of_view<api::can_claim>, arg("view"));
    module.def("is_decided", ask_of_view<api::is_decided>, arg("view"));
}

}  // namespace heartless::bindings
