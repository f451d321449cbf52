#include "calls/table_state.hpp"

#include "analysis/table.hpp"
#include "calls/request.hpp"

namespace heartless::api::calls {
namespace {

template <typename DealOrView>
Value state_with(const DealOrView& game, Value::List hands, Value widow) {
    Value::List tricks;
    for (const auto& [leader, cards, winner] : game.tricks()) {
        tricks.emplace_back(Value::Object{
            {"leader", leader}, {"cards", names_in_order(cards)}, {"winner", winner}});
    }
    return Value::Object{{"phase", name_of(game.phase())},
                         {"turn", game.turn()},
                         {"moves", names_in_order(game.legal_moves())},
                         {"hands", std::move(hands)},
                         {"widow", std::move(widow)},
                         {"leader", game.leader()},
                         {"trick", names_in_order(game.trick())},
                         {"tricks", std::move(tricks)},
                         {"points", game.scores()},
                         {"scores", game.phase() == Phase::over ? game.scores() : Value()}};
}

}  // namespace

Value state_of(const State& state) {
    const Rules& rules = state.rules();
    Value::List hands;
    for (Seat seat = 0; seat < rules.players(); ++seat)
        hands.emplace_back(analysis::held_names(rules, state.hand(seat)));
    return state_with(state, std::move(hands), analysis::held_names(rules, state.widow()));
}

// An example of the view tells how many cards lie face down in each place, and nothing else.
Value state_of(const View& view) {
    const State example = view.example();
    Value::List hands;
    for (Seat seat = 0; seat < view.rules().players(); ++seat)
        hands.emplace_back(Value::List(example.hand(seat).size()));
    hands[view.seat()] = analysis::held_names(view.rules(), view.hand());
    return state_with(view, std::move(hands), Value::List(example.widow().size()));
}

}  // namespace heartless::api::calls
