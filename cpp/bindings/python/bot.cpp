// A Bot and a View never change, so they are safe to read while the GIL is released.
#include "heartless/bot.hpp"

#include "bindings/python/arguments.hpp"
#include "bindings/python/findings.hpp"
#include "bindings/python/long_call.hpp"
#include "bot/levels.hpp"
#include "bot/weights.hpp"

namespace heartless::bindings {
namespace {

using Choices = std::vector<api::Cards>;

constexpr std::string_view takes_a_view = "a bot takes a View, such as state.view(), not ";
using SeenView = Required<api::View, takes_a_view>;

api::Bot make_bot(const Value& level, std::uint64_t seed, const Value& samples, TimeLimit limit) {
    const api::Level named = bot::read_level(level);
    if (!samples.is_null()) bot::check_takes_a_budget(named);
    return api::Bot(named, seed, {bot::read_samples(samples), limit.seconds});
}

template <typename Search>
auto long_search(Search search) {
    unpack_weights();
    return long_call(std::nullopt, search);
}

Move choose(const api::Bot& player, SeenView view) {
    if (!player.searches()) return player.choose(*view);
    return long_search([&](const Limits& limits) { return player.choose(*view, limits); });
}

std::vector<api::Advice> advise(const api::Bot& player, SeenView view, const Choices& asked) {
    return long_search([&](const Limits& limits) { return player.advise(*view, asked, limits); });
}

// A choice is read by the phase of the deal.
std::vector<api::Advice> advise_on(const api::Bot& player, SeenView view,
                                   const py::function& read_choices) {
    const auto choices = read_choices(view->phase()).cast<Choices>();
    return long_search(
        [&](const Limits& limits) { return player.advise_on(*view, choices, limits); });
}

void bind_advice(py::module_& module) {
    using api::Advice;
    bind_class<Advice>(module, "Advice")
        .def_property_readonly("moves", [](const Advice& each) { return AsCardTuple{each.moves}; })
        .def_readonly("expected", &Advice::expected)
        .def_readonly("error", &Advice::error)
        .def_readonly("cost", &Advice::cost)
        .def_readonly("cost_error", &Advice::cost_error)
        .def_property_readonly("chances",
                               [](const Advice& each) { return api::to_value(each.chances); })
        .def_readonly("takes", &Advice::takes)
        .def_property_readonly("reasons",
                               [](const Advice& each) { return python_reasons(each.reasons); });
}

}  // namespace

// The first call holds a lock while it unpacks them. With the GIL held, no fork can catch that.
void unpack_weights() { bot::fitted_weights(); }

void bind_bot(py::module_& module) {
    using api::Bot, py::arg;
    bind_advice(module);
    bind_class<Bot>(module, "Bot")
        .def(py::init(&make_bot), arg("level"), arg("seed"), arg("samples"), arg("time_limit"))
        .def_property_readonly("level", [](const Bot& own) { return api::name_of(own.level()); })
        .def_property_readonly("seed", &Bot::seed)
        .def_property_readonly("samples", [](const Bot& own) { return own.budget().samples; })
        .def_property_readonly("time_limit", [](const Bot& own) { return own.budget().time_limit; })
        .def_property_readonly("searches", &Bot::searches)
        .def("choose", choose, arg("view"))
        .def("advise", advise, arg("view"), arg("asked"))
        .def("advise_on", advise_on, arg("view"), arg("read_choices"))
        .def(
            "beliefs", [](const Bot& own, SeenView view) { return own.beliefs(*view); },
            arg("view"))
        .def(
            "choose_slam",
            [](const Bot& own, const api::Match& match) {
                return own.choose_slam(match) == Slam::self ? "self" : "others";
            },
            arg("match"));
    module.def("level_names", api::level_names);
}

}  // namespace heartless::bindings
