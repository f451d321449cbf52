#include "bot/plans.hpp"

#include <algorithm>

namespace heartless::bot {
namespace {

void exchange(const View& view, Position& deal, Cards own) {
    const auto& gifts = view.facts().setup.gifts;
    PerSeat<Cards> received{};
    for (std::size_t i = 0; i < gifts.size(); ++i) {
        Cards& hand = deal.hands[gifts[i].from];
        Cards gift = view.facts().given[i];
        while (count(gift) < gifts[i].size) {
            const bool mine = gifts[i].from == view.seat();
            gift |= bit(mine ? lowest(own & hand) : policy_pass(view.rules(), hand));
            hand &= ~gift;
        }
        received[gifts[i].to] |= gift;
    }
    for (Seat seat = 0; seat < max_players; ++seat) deal.hands[seat] |= received[seat];
}

}  // namespace

std::vector<Plan> plans_for(const View& view) {
    const Rules& rules = view.rules();
    std::vector<Plan> plans;
    for (const Move move : Each(view.legal_moves())) {
        Moves moves = bit(move);
        while (count(moves) < view.owed()) {
            moves |= rules.to_moves(bit(policy_pass(rules, view.hand() & ~rules.to_cards(moves))));
        }
        if (std::ranges::count(plans, moves, &Plan::moves) == 0) plans.push_back({moves, move});
    }
    return plans;
}

Position outcome(const View& view, Position deal, const Plan& plan) {
    const Rules& rules = view.rules();
    if (view.phase() == Phase::play) {
        play(rules, deal, rules.to_card(plan.first));
    } else {
        if (view.phase() == Phase::passing) exchange(view, deal, rules.to_cards(plan.moves));
        if (plan.first == capot_bid) deal.capot = view.seat();
        deal.leader = deal.turn = opening_leader(rules, deal.hands, view.facts().setup.dealer);
    }
    play_out(rules, deal);
    return deal;
}

}  // namespace heartless::bot
