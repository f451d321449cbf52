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

// `no_seat` if nobody has made one.
constexpr Seat slam_maker(const Rules& rules, const Position& position) {
    for (Seat seat = 0; seat < rules.players; ++seat) {
        if (is_slam(rules, position.taken[seat])) return seat;
    }
    return no_seat;
}

constexpr bool took_every_trick(const Position& position, Seat seat) {
    return (position.trick_winners & ~seat_bit(seat)) == 0;
}

// The cards and scoring tricks that each seat has taken, before slams, capot and the no-trick
// bonus.
constexpr Scores points_taken(const Rules& rules, const Position& position) {
    Scores scores{};
    for (Seat seat = 0; seat < rules.players; ++seat) {
        const bool first = seat == position.first_trick_winner;
        const bool last = seat == position.leader && is_over(position);
        const bool all_three = first && last && (position.taken[seat] & rules.all_three_card) != 0;
        scores[seat] =
            points_of(rules, position.taken[seat]) + (first ? rules.first_trick_points : 0) +
            (last ? rules.last_trick_points : 0) + (all_three ? rules.all_three_points : 0);
    }
    return scores;
}

constexpr void charge_others(const Rules& rules, Scores& scores, Seat spared, int points) {
    for (Seat seat = 0; seat < rules.players; ++seat) {
        if (seat != spared) scores[seat] += points;
    }
}

constexpr Scores slam_scores(const Rules& rules, const Position& position, Seat maker) {
    Scores scores = points_taken(rules, position);
    scores[maker] -= rules.slam_worth;
    if (rules.slam == Slam::self) {
        scores[maker] -= rules.slam_worth;
        return scores;
    }
    // A grand slam turns the bonus card, too, into a charge on the others.
    const int bonus =
        rules.grand_slam ? -points_of(rules, position.taken[maker] & rules.bonus_card) : 0;
    scores[maker] += bonus;
    charge_others(rules, scores, maker, rules.slam_worth + bonus);
    return scores;
}

constexpr Scores capot_scores(const Rules& rules, const Position& position) {
    Scores scores{};
    if (took_every_trick(position, position.capot)) {
        charge_others(rules, scores, position.capot, capot_points);
        return scores;
    }
    if (rules.count_after_capot) scores = points_taken(rules, position);
    scores[position.capot] += capot_points;
    return scores;
}

// The scores of a deal that is over.
constexpr Scores final_scores(const Rules& rules, const Position& position) {
    if (const Seat maker = slam_maker(rules, position); maker != no_seat) {
        return slam_scores(rules, position, maker);
    }
    Scores scores =
        position.capot == no_seat ? points_taken(rules, position) : capot_scores(rules, position);
    for (Seat seat = 0; seat < rules.players; ++seat) {
        if (!has_seat(position.trick_winners, seat)) scores[seat] -= rules.no_trick_bonus;
    }
    return scores;
}

constexpr int side_score(const Scores& scores, Seats side) {
    int sum = 0;
    for (const Seat seat : Each(side)) sum += scores[seat];
    return sum;
}

}  // namespace heartless
