#include "bot/rollout_state.hpp"

#include "bot/utility.hpp"

namespace heartless::bot {

Worths::Worths(const Rules& rules) : card_of_move(cards_of_moves(rules)) {
    const int stake = points_at_stake(rules);
    // Away from zero, so that no card that counts is taken for one that does not.
    const auto scaled = [stake](int points) {
        return (points * whole + (points < 0 ? 1 - stake : stake - 1)) / stake;
    };
    first_trick = scaled(rules.first_trick_points);
    last_trick = scaled(rules.last_trick_points);
    for (const Card any : Each(rules.pack)) {
        card[any] = static_cast<std::int16_t>(scaled(rules.value[any]));
        if (card[any] * 7 >= whole) heavy |= bit(any);
        if (contains(heavy, any) && (feared == 0 || card[any] >= card[lowest(feared)]))
            feared = bit(any);
        // These have rules of their own.
        const Cards unique = rules.joker | rules.all_three_card | bit(queen_of_spades);
        for (const Card other : Each(contains(unique, any) ? 0 : rules.pack & ~unique)) {
            if (rules.value[other] == rules.value[any]) same_value[any] |= bit(other);
        }
    }
}

void announce_passes(const Rules& rules, std::span<const PlannedPass> planned_passes,
                     RolloutState& state) {
    for (const PlannedPass& planned : planned_passes) {
        KnownPass& giver = state.known_passes[planned.from];
        Way& from = state.known_passes[planned.to].from;
        giver.receivers |= seat_bit(planned.to);
        giver.size += planned.size;
        for (int card = 0; card < planned.size; ++card)
            giver.queue = giver.queue << KnownPass::seat_bits | planned.to;
        giver.to =
            giver.to == Way::none ? way_to(planned.from, planned.to, rules.players) : Way::several;
        from = from == Way::none ? way_to(planned.to, planned.from, rules.players) : Way::several;
    }
}

}  // namespace heartless::bot
