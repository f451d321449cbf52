// What is known of a position without search. suits/facts.cpp proves the claims about single suits.
#pragma once

#include <algorithm>
#include <limits>

#include "solver/search/frame.hpp"

namespace heartless {

// Bounds on what the side has yet to pay, the payoff included.
struct Range {
    int low;
    int high;
};

// What holds in all four suits together.
struct Outlook {
    Outlook() = default;

    HEARTLESS_INLINE Outlook(const Frame& frame, const Spot& spot) {
        if (frame.is_first(spot.tricks)) return;
        claims = Facts::safe | Facts::no_exit | spot.leaders;
        for (const SuitNode* suit : spot.suits) claims &= suit->facts.claims;
        if (spot.standing.sweepers == 0) return;

        // One suit must stop them all, since a seat cannot keep its guards in two.
        const Seats ours = spot.standing.sweepers & frame.objective.side;
        const Seats theirs = spot.standing.sweepers & ~frame.objective.side;
        for (const SuitNode* suit : spot.suits) {
            ours_stopped |= (ours & ~Seats{suit->facts.stopped}) == 0;
            theirs_stopped |= (theirs & ~Seats{suit->facts.stopped}) == 0;
        }
    }

    Seats runners() const { return claims & Facts::runners; }
    bool safe() const { return (claims & Facts::safe) != 0; }
    bool no_exit() const { return (claims & Facts::no_exit) != 0; }

    unsigned claims = 0;
    bool ours_stopped = false;
    bool theirs_stopped = false;
};

// The extremes of every way that the deal can end. A sweep that we can stop sets no upper bound,
// and one that they can stop sets no lower bound.
HEARTLESS_INLINE Range range_of_endings(const Objective& objective, Standing standing, Load left,
                                        const Outlook& outlook) {
    const int bonus = objective.bonus_for(standing.trickless);
    Range range{objective.no_sweep - left.reward() - bonus, objective.no_sweep + left.penalty()};
    if (standing.sweepers == 0) return range;
    if (left.tokens() == 0)
        range = {std::numeric_limits<int>::max(), std::numeric_limits<int>::min()};

    const int swept = objective.sweep_takes_every_penalty ? left.penalty() : 0;
    const int least = -left.reward() - (objective.sweep_cancels_bonus ? 0 : bonus);
    const int most = left.penalty() + (standing.grand != 0 ? objective.grand_extra : 0);
    if (objective.is_ours(standing.sweepers)) {
        if (!outlook.ours_stopped)
            range.low = std::min(range.low, objective.our_sweep + least + swept);
        range.high = std::max(range.high, objective.our_sweep + most);
    }
    if ((standing.sweepers & ~objective.side) != 0) {
        range.low = std::min(range.low, objective.their_sweep + least);
        if (!outlook.theirs_stopped)
            range.high = std::max(range.high, objective.their_sweep + most - swept);
    }
    return range;
}

HEARTLESS_INLINE int if_takes_the_rest(const Objective& objective, Standing standing, Load left,
                                       Seat seat) {
    return (objective.is_ours(seat_bit(seat)) ? left.points() : 0) +
           objective.payoff(standing.after(left, seat_bit(seat)));
}

// Ducking everything may well let an opponent sweep.
HEARTLESS_INLINE int most_if_we_take_nothing(const Objective& objective, Standing standing,
                                             Load left) {
    const int swept = objective.payoff(standing.after(left, objective.opponents()));
    return left.tokens() == 0 ? swept : std::max(swept, objective.payoff(standing.after(left, 0)));
}

HEARTLESS_INLINE Range bounds_of(const Objective& objective, const Spot& spot, Load left,
                                 const Outlook& outlook) {
    const Standing standing = spot.standing;
    if (spot.tricks == 0) return {objective.payoff(standing), objective.payoff(standing)};

    Range range = range_of_endings(objective, standing, left, outlook);
    if (outlook.claims == 0) return range;
    if (objective.is_ours(spot.leaders)) {
        if (outlook.no_exit() || outlook.runners() != 0) {
            const int all = if_takes_the_rest(objective, standing, left, lowest(spot.leaders));
            if (outlook.no_exit()) range.low = std::max(range.low, all);
            if (outlook.runners() != 0) range.high = std::min(range.high, all);
        }
        return range;
    }
    if (outlook.safe()) {
        range.high = std::min(range.high, most_if_we_take_nothing(objective, standing, left));
    }
    for (const Seat seat : Each(outlook.runners())) {
        range.low = std::max(range.low, if_takes_the_rest(objective, standing, left, seat));
    }
    return range;
}

}  // namespace heartless
