#include "bot/plans.hpp"

#include <algorithm>

namespace heartless::bot {
namespace {

// The width of the beam search for passes.
constexpr std::size_t most_passes = 15;

// Few hands are worth a bid of capot, so it starts the race with this much doubt.
constexpr double capot_doubt = 6;

// The mean of the policy's ratings over the styles that may prevail at the table.
Ratings rate_choices(const Policy& policy, RolloutState state, const OpponentModel& opponents) {
    Ratings mean;
    mean.values = {};
    for (const Style style : every_style) {
        const double chance = opponents.chances()[index_of(style)];
        if (chance == 0) continue;
        state.styles.prevailing = style;
        const Ratings ratings = policy.rate(state, policy.choices(state));
        mean.size = ratings.size;
        for (int i = 0; i < ratings.size; ++i) {
            mean.cards[i] = ratings.cards[i];
            mean.values[i] += static_cast<int>(chance * ratings.values[i]);
        }
    }
    return mean;
}

// Each of `plans` with one more card, the best `most` of them.
std::vector<Plan> extended(const std::vector<Plan>& plans, const Policy& policy,
                           const RolloutState& state, const OpponentModel& opponents,
                           std::size_t most) {
    const Rules& rules = policy.rules();
    std::vector<Plan> longer;
    for (const Plan& plan : plans) {
        RolloutState rest = state;
        for (const Move move : plan.choice) give(rest, rules.to_card(move));
        const Ratings ratings = rate_choices(policy, rest, opponents);
        const int top =
            *std::max_element(ratings.values.begin(), ratings.values.begin() + ratings.size);
        for (int i = 0; i < ratings.size; ++i) {
            Plan& next = longer.emplace_back(plan);
            next.choice.push_back(rules.to_move(ratings.cards[i]));
            next.doubt += static_cast<double>(top - ratings.values[i]) / Network::rating_unit;
        }
    }
    std::ranges::stable_sort(longer, {}, &Plan::doubt);
    std::vector<Plan> kept;
    for (const Plan& plan : longer) {
        const auto is_same = [&](const Plan& other) {
            return in_listed_order(state, plan.choice) == in_listed_order(state, other.choice);
        };
        if (kept.size() < most && std::ranges::none_of(kept, is_same)) kept.push_back(plan);
    }
    return kept;
}

// `giver` makes the rest of its pass, with the cards that `next` names one by one.
template <typename Next>
void pass(RolloutState& deal, Seat giver, const Next& next) {
    const KnownPass& own = deal.known_passes[giver];
    deal.position.turn = giver;
    for (deal.owed = own.size - count(own.given); deal.owed > 0;) give(deal, next());
}

}  // namespace

std::vector<Plan> plans_for(const View& view, const Policy& policy, const RolloutState& state,
                            const OpponentModel& opponents) {
    if (view.phase() == Phase::bidding) return {{{no_bid}}, {{capot_bid}, capot_doubt}};
    // A beam search, or every choice where one card is all there is to choose.
    const std::size_t most = state.owed > 1 ? most_passes : Ratings::most;
    std::vector<Plan> plans(1);
    for (int depth = 0; depth < std::max(state.owed, 1); ++depth)
        plans = extended(plans, policy, state, opponents, most);
    return plans;
}

Choice in_listed_order(const RolloutState& state, Choice pass) {
    if (state.owed == 0) return pass;
    const auto receiver_at = [&](auto place) {
        const auto before = static_cast<int>(place - pass.begin());
        return state.known_passes[state.position.turn].receiver(state.owed - before);
    };
    for (auto first = pass.begin(), end = first; first != pass.end(); first = end) {
        while (end != pass.end() && receiver_at(end) == receiver_at(first)) ++end;
        std::sort(first, end);
    }
    return pass;
}

void finish_passes(Seats seats, const Policy& policy, const Noise& noise, RolloutState& deal) {
    for (const Seat seat : Each(seats))
        pass(deal, seat, [&] { return policy.choose(deal, noise); });
}

RolloutState after_choice(const View& view, const Policy& policy, RolloutState deal,
                          const Choice& choice) {
    const Rules& rules = view.rules();
    auto move = choice.begin();
    if (view.phase() == Phase::play) {
        policy.play(deal, rules.to_card(*move));
    } else {
        if (*move == capot_bid) deal.position.capot = view.seat();
        if (view.phase() == Phase::passing) {
            pass(deal, view.seat(), [&] { return rules.to_card(*move++); });
            deliver(deal);
        }
        begin_play(rules, view.knowledge().setup, deal.position);
    }
    return deal;
}

}  // namespace heartless::bot
