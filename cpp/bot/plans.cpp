#include "bot/plans.hpp"

#include <algorithm>

namespace heartless::bot {
namespace {

// The width of the beam search for passes: without a moon attempt, and with one.
constexpr std::size_t usual_passes = 12;
constexpr std::size_t moon_passes = 3;

// The policy attempts the moon by itself where it sees the chance. So a plan that forces an attempt
// starts the race with this much more doubt, and so does a bid of capot.
constexpr double moon_doubt = 6;

// A card gets no plan with a moon attempt if the policy, told to attempt it, still doubts the card
// by more than this.
constexpr double most_moon_doubt = 3;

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
            return std::ranges::is_permutation(plan.choice, other.choice);
        };
        if (kept.size() < most && std::ranges::none_of(kept, is_same)) kept.push_back(plan);
    }
    return kept;
}

// A beam search, or every choice where one card is all there is to choose.
std::vector<Plan> beam(const Policy& policy, RolloutState state, const OpponentModel& opponents,
                       bool attempts_moon) {
    if (attempts_moon) state.moon_attempts |= seat_bit(state.position.turn);
    const std::size_t passes = attempts_moon ? moon_passes : usual_passes;
    std::vector<Plan> plans{{.choice = {}, .attempts_moon = attempts_moon}};
    for (int depth = 0; depth < std::max(state.owed, 1); ++depth) {
        plans = extended(plans, policy, state, opponents, state.owed > 1 ? passes : Ratings::most);
    }
    return plans;
}

// `giver` fills its passes in their order, with the cards that `next` names one by one.
template <typename Next>
void pass(const View& view, RolloutState& deal, Seat giver, const Next& next) {
    const auto& planned_passes = view.knowledge().setup.planned_passes;
    const auto left_in = [&](std::size_t i) {
        return planned_passes[i].from == giver
                   ? planned_passes[i].size - count(view.knowledge().given[i])
                   : 0;
    };
    deal.position.turn = giver;
    for (std::size_t i = 0; i < planned_passes.size(); ++i) deal.owed += left_in(i);
    for (std::size_t i = 0; i < planned_passes.size(); ++i) {
        for (int left = left_in(i); left > 0; --left) {
            const Card card = next();
            give(deal, card);
            deal.known_passes[planned_passes[i].to].received |= bit(card);
        }
    }
}

}  // namespace

std::vector<Plan> plans_for(const View& view, const Policy& policy, const RolloutState& state,
                            const OpponentModel& opponents) {
    if (view.phase() == Phase::bidding) return {{{no_bid}}, {{capot_bid}, false, moon_doubt}};
    std::vector<Plan> plans = beam(policy, state, opponents, false);
    if (view.rules().slam == Slam::none || !may_sweep(view.rules(), state, view.seat()))
        return plans;
    for (Plan plan : beam(policy, state, opponents, true)) {
        if (plan.doubt > most_moon_doubt) break;
        plan.doubt += moon_doubt;
        plans.push_back(plan);
    }
    return plans;
}

void pass_for_others(const View& view, const Policy& policy, const Noise& noise,
                     RolloutState& deal) {
    for (const Seat other : Each(all_seats(view.rules().players) & ~seat_bit(view.seat()))) {
        pass(view, deal, other, [&] { return policy.choose(deal, noise); });
    }
}

Position rollout(const View& view, const Policy& policy, const Noise& noise, RolloutState deal,
                 const Plan& plan) {
    const Rules& rules = view.rules();
    auto move = plan.choice.begin();
    if (plan.attempts_moon) deal.moon_attempts |= seat_bit(view.seat());
    if (view.phase() == Phase::play) {
        policy.play(deal, rules.to_card(*move));
    } else {
        if (*move == capot_bid) deal.position.capot = view.seat();
        if (view.phase() == Phase::passing) {
            pass(view, deal, view.seat(), [&] { return rules.to_card(*move++); });
            deliver(deal);
        }
        begin_play(rules, view.knowledge().setup, deal.position);
    }
    policy.roll_out(deal, noise);
    return deal.position;
}

}  // namespace heartless::bot
