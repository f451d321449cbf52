// What is known of a position without search. suits/suit_facts.cpp proves the claims about single
// suits.
#pragma once

#include <algorithm>
#include <limits>

#include "solver/search/context.hpp"
#include "solver/suits/one_suit.hpp"

namespace heartless {

// Bounds on what the side has yet to pay, the payoff included.
struct Range {
    int low;
    int high;

    bool settles(int budget) const { return high <= budget || low > budget; }
    int bound_for(int budget) const { return high <= budget ? high : low; }
};

// What holds in all four suits together.
struct Outlook {
    Outlook() = default;

    HEARTLESS_INLINE Outlook(const SearchContext& context, const TrickNode& node) {
        if (context.is_first(node.tricks)) return;
        claims = SuitFacts::safe | SuitFacts::no_exit | node.leaders;
        for (const SuitState* suit : node.suits) claims &= suit->facts.claims;
        if (node.flags.sweepers == 0) return;

        // One suit must stop them all, since a seat cannot keep its guards in two.
        const Seats ours = node.flags.sweepers & context.objective.side;
        const Seats theirs = node.flags.sweepers & ~context.objective.side;
        for (const SuitState* suit : node.suits) {
            ours_stopped |= (ours & ~Seats{suit->facts.stopped}) == 0;
            theirs_stopped |= (theirs & ~Seats{suit->facts.stopped}) == 0;
        }
    }

    Seats runners() const { return claims & SuitFacts::runners; }
    bool safe() const { return (claims & SuitFacts::safe) != 0; }
    bool no_exit() const { return (claims & SuitFacts::no_exit) != 0; }

    unsigned claims = 0;
    bool ours_stopped = false;
    bool theirs_stopped = false;
};

// The lowest and the highest result over every way that the deal can end. A sweep that we can stop
// does not count towards the highest, nor one that they can stop towards the lowest.
HEARTLESS_INLINE Range range_of_endings(const Objective& objective, NodeFlags flags, Tally left,
                                        const Outlook& outlook) {
    const int bonus = objective.bonus_for(flags.trickless);
    Range range{objective.no_sweep - left.reward() - bonus, objective.no_sweep + left.penalty()};
    if (flags.sweepers == 0) return range;
    if (objective.is_ours(flags.sweepers)) range.high -= objective.least_spared;
    if (left.tokens() == 0)
        range = {std::numeric_limits<int>::max(), std::numeric_limits<int>::min()};

    const int swept = objective.sweep_takes_every_penalty ? left.penalty() : 0;
    const int least = -left.reward() - (objective.sweep_cancels_bonus ? 0 : bonus);
    const int most = left.penalty() + (flags.grand != 0 ? objective.grand_extra : 0);
    if (objective.is_ours(flags.sweepers)) {
        const int sun = objective.is_ours(flags.sun) ? objective.our_sun : 0;
        if (!outlook.ours_stopped)
            range.low = std::min(range.low, objective.our_sweep + std::min(sun, 0) + least + swept);
        range.high = std::max(range.high, objective.our_sweep + std::max(sun, 0) + most);
    }
    if ((flags.sweepers & ~objective.side) != 0) {
        const int sun = (flags.sun & ~objective.side) != 0 ? objective.their_sun : 0;
        range.low = std::min(range.low, objective.their_sweep + std::min(sun, 0) + least);
        if (!outlook.theirs_stopped)
            range.high =
                std::max(range.high, objective.their_sweep + std::max(sun, 0) + most - swept);
    }
    return range;
}

HEARTLESS_INLINE int if_takes_the_rest(const Objective& objective, NodeFlags flags, Tally left,
                                       Seat seat) {
    return (objective.pays_for(seat) ? left.points() : 0) +
           objective.payoff(flags.after(left, objective.pool_of(seat)));
}

// Ducking everything may well let an opponent sweep.
HEARTLESS_INLINE int most_if_we_take_nothing(const Objective& objective, NodeFlags flags,
                                             Tally left) {
    const int swept =
        objective.payoff(objective.at_worst(flags).after(left, objective.opponents()));
    if (left.tokens() == 0 || objective.pooled) return swept;
    return std::max(swept, objective.payoff(flags.after(left, 0)));
}

// Partners may be able to share the tricks out as they like.
HEARTLESS_INLINE int least_if_we_take_all(const Objective& objective, NodeFlags flags, Tally left) {
    if (objective.is_one_seat() || objective.pooled)
        return if_takes_the_rest(objective, flags, left, 0);
    NodeFlags end = flags.after(left, objective.side);
    end.trickless = flags.trickless;
    return (objective.helpers == 0 ? left.points() : -left.reward()) +
           range_of_endings(objective, end, Tally::of_tokens(left.tokens()), Outlook()).low;
}

HEARTLESS_INLINE Range bounds_of(const Objective& objective, const TrickNode& node, Tally left,
                                 const Outlook& outlook) {
    const NodeFlags flags = node.flags;
    if (node.tricks == 0) return {objective.payoff(flags), objective.payoff(flags)};

    Range range = range_of_endings(objective, flags, left, outlook);
    if (outlook.claims == 0) return range;
    if (objective.is_ours(node.leaders)) {
        if (outlook.no_exit())
            range.low = std::max(range.low, least_if_we_take_all(objective, flags, left));
        if (outlook.runners() != 0) {
            range.high = std::min(range.high,
                                  if_takes_the_rest(objective, flags, left, lowest(node.leaders)));
        }
        return range;
    }
    if (outlook.safe()) {
        range.high = std::min(range.high, most_if_we_take_nothing(objective, flags, left));
    }
    for (const Seat seat : Each(outlook.runners())) {
        range.low = std::max(range.low, if_takes_the_rest(objective, flags, left, seat));
    }
    return range;
}

// An upper bound from the game on one suit, with every penalty of the others counted against us.
// Only suits that could bring it within `budget` are tried. No opponent may be able to sweep.
HEARTLESS_INLINE int most_by_one_suit(SearchContext& context, const TrickNode& node, Tally left,
                                      int budget) {
    const Objective& objective = context.objective;
    // A token that we are spared may be of the suit that is played out, and must not count twice.
    const int worst = range_of_endings(objective, node.flags, left, Outlook()).high +
                      (node.flags.sweepers != 0 ? objective.least_spared : 0);
    int forced = 0;
    for (const SuitState* suit : node.suits) forced += suit->facts.forced;
    // While the Joker is about, a discarded heart can take a trick of any suit.
    const bool joker = node.suits[hearts]->facts.captors != 0;
    for (const SuitState* suit : node.suits) {
        const int others = worst - suit->facts.tally.penalty();
        const int forced_elsewhere = forced - suit->facts.forced;
        if (others > budget || forced_elsewhere > OneSuitGame::most_forced) continue;
        if (suit->suit == hearts ? !node.flags.broken : joker) continue;
        const int most = others + OneSuitGame(context.graph, objective.opponents())
                                      .most_to_pay(*suit, forced_elsewhere, node.leaders == us);
        if (most <= budget) return most;
    }
    return worst;
}

}  // namespace heartless
