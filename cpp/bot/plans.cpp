#include "bot/plans.hpp"

#include <algorithm>

namespace heartless::bot {
namespace {

// How many passes are tried: to score little, and for a slam.
constexpr std::size_t quiet_passes = 12;
constexpr std::size_t sweeping_passes = 3;

// The policy cannot tell when to sweep, so every such plan starts out this far behind.
constexpr double sweeping_doubt = 6;

// Each of `plans` with one more card, the best `most` of them.
std::vector<Plan> extended(const std::vector<Plan>& plans, const Policy& policy,
                           const RolloutState& state, std::size_t most) {
    const Rules& rules = policy.rules();
    std::vector<Plan> longer;
    for (const Plan& plan : plans) {
        RolloutState rest = state;
        rest.position.hands[rest.position.turn] &= ~rules.to_cards(plan.moves);
        rest.owed -= count(plan.moves);
        const Ratings ratings = policy.rate(rest, policy.choices(rest));
        const int top =
            *std::max_element(ratings.values.begin(), ratings.values.begin() + ratings.size);
        for (int i = 0; i < ratings.size; ++i) {
            const Move move = rules.to_move(ratings.cards[i]);
            const double doubt =
                static_cast<double>(top - ratings.values[i]) / Network::rating_unit;
            longer.push_back({plan.moves | bit(move), plan.moves == 0 ? move : plan.first,
                              plan.sweeps, plan.doubt + doubt});
        }
    }
    std::ranges::stable_sort(longer, {}, &Plan::doubt);
    std::vector<Plan> kept;
    for (const Plan& plan : longer) {
        if (kept.size() < most && std::ranges::count(kept, plan.moves, &Plan::moves) == 0) {
            kept.push_back(plan);
        }
    }
    return kept;
}

// A beam search, or every choice where one card is all there is to choose.
std::vector<Plan> beam(const Policy& policy, RolloutState state, bool sweeps) {
    if (sweeps) state.sweepers |= seat_bit(state.position.turn);
    const std::size_t passes = sweeps ? sweeping_passes : quiet_passes;
    std::vector<Plan> plans{{.sweeps = sweeps}};
    for (int depth = 0; depth < std::max(state.owed, 1); ++depth) {
        plans = extended(plans, policy, state, state.owed > 1 ? passes : Ratings::most);
    }
    return plans;
}

// The seat's cards go to their receivers from low to high.
void pass_own(const View& view, RolloutState& deal, Cards cards) {
    const auto& gifts = view.facts().setup.gifts;
    deal.position.hands[view.seat()] ^= cards;
    for (std::size_t i = 0; i < gifts.size(); ++i) {
        if (gifts[i].from != view.seat()) continue;
        Cards gift = view.facts().given[i];
        while (count(gift) < gifts[i].size) gift |= bit(lowest(cards & ~gift));
        cards &= ~gift;
        deal.position.hands[gifts[i].to] |= gift;
    }
}

}  // namespace

std::vector<Plan> plans_for(const View& view, const Policy& policy, const RolloutState& state) {
    if (view.phase() == Phase::bidding) {
        return {{bit(no_bid), no_bid}, {bit(capot_bid), capot_bid, true, sweeping_doubt}};
    }
    const bool may = may_sweep(view.rules(), state, view.seat());
    if (may && state.position.capot == view.seat()) return beam(policy, state, true);
    std::vector<Plan> plans = beam(policy, state, false);
    if (!may) return plans;
    for (Plan plan : beam(policy, state, true)) {
        plan.doubt += sweeping_doubt;
        plans.push_back(plan);
    }
    return plans;
}

void pass_for_others(const View& view, const Policy& policy, RolloutState& deal) {
    PerSeat<Cards> received{};
    for (const Gift& gift : view.facts().setup.gifts) {
        if (gift.from != view.seat()) received[gift.to] |= policy.pass(deal, gift.from, gift.size);
    }
    for (Seat seat = 0; seat < max_players; ++seat) deal.position.hands[seat] |= received[seat];
}

Position rollout(const View& view, const Policy& policy, RolloutState deal, const Plan& plan) {
    const Rules& rules = view.rules();
    Position& position = deal.position;
    if (plan.sweeps) deal.sweepers |= seat_bit(view.seat());
    if (view.phase() == Phase::play) {
        policy.play(deal, rules.to_card(plan.first));
    } else {
        if (view.phase() == Phase::passing) pass_own(view, deal, rules.to_cards(plan.moves));
        if (plan.first == capot_bid) position.capot = view.seat();
        begin_play(rules, view.facts().setup, position);
    }
    policy.roll_out(deal);
    return position;
}

}  // namespace heartless::bot
