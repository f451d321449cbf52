// The calls that set a puzzle, and judge the cards that are tried.
#include "heartless/puzzles.hpp"

#include "calls/calls.hpp"
#include "game/fields.hpp"

namespace heartless::api::calls {
namespace {

constexpr int seconds_for_a_puzzle = 60;

Goal goal_of(const Request& request) {
    return request["goal"].is_null() ? Goal::score : read_goal(request["goal"]);
}

template <typename Found>
Value reply_with(const std::optional<Found>& found) {
    if (!found) throw Error("it was stopped, or ran for a minute", "stopped");
    return to_value(*found);
}

}  // namespace

Value set_puzzle(const Request& request) {
    const auto number = [&](std::string_view key, int usual) {
        return request[key].is_null() ? usual : read_number<BadParameter>(request[key], key, 0);
    };
    const Rules rules = request.rules();
    const int cards_each = number("cards_each", usual_cards_for_a_puzzle(rules));
    return reply_with(random_puzzle(rules, goal_of(request), cards_each, request.seed_or_random(),
                                    number("index", 0), request.limits(seconds_for_a_puzzle)));
}

Value check_own_puzzle(const Request& request) {
    return reply_with(
        check_puzzle(request.deal(), goal_of(request), request.limits(seconds_for_a_puzzle)));
}

Value try_cards(const Request& request) {
    const Cards cards = request.cards();
    return reply_with(
        try_puzzle(request.deal(), goal_of(request), cards, request.limits(seconds_for_a_puzzle)));
}

}  // namespace heartless::api::calls
