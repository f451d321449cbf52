// States are copied: another Python thread may move on while the GIL is released.
#include "heartless/puzzles.hpp"

#include "bindings/python/arguments.hpp"
#include "bindings/python/long_call.hpp"

namespace heartless::bindings {
namespace {

// Only Ctrl-C cuts `find` short, and that raises.
template <typename Find>
Value found_by(Find find) {
    return long_call(std::nullopt, [&](const Limits& limits) {
        const auto found = find(limits);
        return found ? api::to_value(*found) : Value();
    });
}

Value numbered_puzzle(const api::Rules& rules, const Value& goal, const Value& cards_each,
                      std::uint64_t seed, std::uint64_t index) {
    const int cards = cards_each.is_null() ? api::usual_cards_for_a_puzzle(rules)
                                           : read_number<InvalidQuestion>(cards_each, "cards_each",
                                                                          api::least_puzzle_cards,
                                                                          api::most_puzzle_cards);
    return found_by(
        std::bind_front(api::random_puzzle, rules, api::read_goal(goal), cards, seed, index));
}

Value checked_puzzle(AskedState state, const Value& goal) {
    return found_by(std::bind_front(api::check_puzzle, *state, api::read_goal(goal)));
}

Value tried_puzzle(AskedState state, const Value& goal, std::string_view cards) {
    return found_by(
        std::bind_front(api::try_puzzle, *state, api::read_goal(goal), api::cards_named(cards)));
}

}  // namespace

void bind_puzzles(py::module_& module) {
    using py::arg;
    module.def("random_puzzle", numbered_puzzle, arg("rules"), arg("goal"), arg("cards_each"),
               arg("seed"), arg("index"));
    module.def("check_puzzle", checked_puzzle, arg("state"), arg("goal"));
    module.def("try_puzzle", tried_puzzle, arg("state"), arg("goal"), arg("cards"));
}

}  // namespace heartless::bindings
