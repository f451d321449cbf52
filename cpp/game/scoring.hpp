// What the tricks are worth.
#pragma once

#include "game/position.hpp"

namespace heartless {

using Scores = PerSeat<int>;

constexpr int points_of(const Rules& rules, Cards cards) {
    int points = 0;
    for (const Card card : Each(cards & (rules.penalties | rules.rewards))) {
        points += rules.value[card];
    }
    return points;
}

constexpr bool is_slam(const Rules& rules, Cards taken) {
    return rules.slam != Slam::none && (rules.penalties & ~taken) == 0;
}

// The cards that count for `seat`: with pooled partners, those of the pair.
constexpr Cards pile_of(const Rules& rules, const Position& position, Seat seat) {
    return position.taken[seat] |
           (rules.partners == Partners::pooled ? position.taken[seat ^ 2] : 0);
}

// `no_seat` if nobody has made one. The lower seat stands for a pooled pair.
constexpr Seat slam_maker(const Rules& rules, const Position& position) {
    for (Seat seat = 0; seat < rules.players; ++seat) {
        if (is_slam(rules, pile_of(rules, position, seat))) return seat;
    }
    return no_seat;
}

// So far. In an ending every seat counts as having won a trick, so there it is never so.
constexpr bool took_every_trick(const Rules& rules, const Position& position, Seat seat) {
    return (position.trick_winners & ~rules.pool_of(seat)) == 0;
}

// The seat that has made a slam, or the capot that it bid. `no_seat` if there is none.
constexpr Seat sweeper_of(const Rules& rules, const Position& end) {
    const bool is_capot = end.capot != no_seat && took_every_trick(rules, end, end.capot);
    return is_capot ? end.capot : slam_maker(rules, end);
}

// The cards and scoring tricks that each seat has taken, before slams, capot and the no-trick
// bonus.
constexpr Scores points_taken(const Rules& rules, const Position& position) {
    Scores scores{};
    for (Seat seat = 0; seat < rules.players; ++seat) {
        const Cards pile = pile_of(rules, position, seat);
        const bool first = seat == position.first_trick_winner;
        const bool last = seat == position.leader && is_over(position);
        const bool all_three = first && last && (pile & rules.all_three_card) != 0;
        scores[seat] = points_of(rules, pile) + (first ? rules.first_trick_points : 0) +
                       (last ? rules.last_trick_points : 0) +
                       (all_three ? rules.all_three_points : 0);
    }
    return scores;
}

constexpr void charge(Scores& scores, Seats seats, int points) {
    for (const Seat seat : Each(seats)) scores[seat] += points;
}

// `way` is `self` or `others`. In a match it need not be that of the rules.
constexpr Scores slam_scores(const Rules& rules, const Position& position, Seat maker, Slam way) {
    const Seats makers = rules.pool_of(maker);
    const bool is_sun = rules.sun && took_every_trick(rules, position, maker);
    const int worth = is_sun ? rules.sun_value : rules.slam_value;
    Scores scores = points_taken(rules, position);
    charge(scores, makers, -rules.penalty_sum);
    if (way == Slam::self) {
        charge(scores, makers, -worth);
        return scores;
    }
    // A grand slam turns the bonus card, too, into a charge on the others.
    const Cards grand = rules.grand_slam ? pile_of(rules, position, maker) & rules.bonus_card : 0;
    const int bonus = -points_of(rules, grand);
    charge(scores, makers, bonus);
    charge(scores, all_seats(rules.players) & ~makers, worth + bonus);
    return scores;
}

constexpr Scores capot_scores(const Rules& rules, const Position& position) {
    Scores scores{};
    if (took_every_trick(rules, position, position.capot)) {
        charge(scores, all_seats(rules.players) & ~seat_bit(position.capot), capot_points);
        return scores;
    }
    if (rules.count_after_capot) scores = points_taken(rules, position);
    scores[position.capot] += capot_points;
    return scores;
}

// The scores of a deal that is over.
constexpr Scores final_scores(const Rules& rules, const Position& position) {
    if (const Seat maker = slam_maker(rules, position); maker != no_seat) {
        return slam_scores(rules, position, maker, rules.slam);
    }
    Scores scores =
        position.capot == no_seat ? points_taken(rules, position) : capot_scores(rules, position);
    for (Seat seat = 0; seat < rules.players; ++seat) {
        if ((position.trick_winners & rules.pool_of(seat)) == 0)
            scores[seat] -= rules.no_trick_bonus;
    }
    return scores;
}

// The sum of the seats' scores, in which that of a pooled pair counts once.
constexpr int side_score(const Rules& rules, const Scores& scores, Seats side) {
    int sum = 0;
    for (const Seat seat : Each(side)) {
        if (seat == lowest(side & rules.pool_of(seat))) sum += scores[seat];
    }
    return sum;
}

}  // namespace heartless
