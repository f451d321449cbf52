#include "solver/objective.hpp"

#include <algorithm>
#include <vector>

#include "game/scoring.hpp"

namespace heartless {
namespace {

static_assert(field_count<PlayRules>() == 14 && field_count<ScoreRules>() == 19,
              "this restates the scoring: handle or refuse the new field");

using Values = std::array<std::int8_t, 64>;

// Sets out a task. Seats are the position's own until `finish` turns them.
class Draft {
public:
    Draft(const Rules& rules, const Position& position, Seats side)
        : rules_(&rules), position_(&position), side_(side) {
        objective.players = rules.players;
        objective.pooled = rules.partners == Partners::pooled;
    }

    // The seats of the side that have a score of their own. The lower stands for a pooled pair.
    Seats scorers() const { return objective.pooled ? seat_bit(lowest(side_)) : side_; }

    // Every card that will have been taken when the deal is over.
    Cards cards_that_count() const {
        Cards cards = cards_in_hands(*position_) | position_->on_table | position_->widow;
        for (const Cards taken : position_->taken) cards |= taken;
        return cards;
    }

    // The seats that have lost none of `cards` to another.
    Seats may_take_all(Cards cards) const {
        Seats seats = (cards & ~cards_that_count()) == 0 ? all_seats(rules_->players) : 0;
        for (Seat seat = 0; seat < rules_->players; ++seat) {
            if ((position_->taken[seat] & cards) != 0) seats &= rules_->pool_of(seat);
        }
        return seats;
    }

    void count_cards(const Values& value) {
        std::vector<int> penalties;
        for (const Card card : Each(rules_->pack)) {
            if (value[card] > 0) penalties.push_back(value[card]);
            if (value[card] < 0) objective.has_rewards = true;
        }
        std::ranges::sort(penalties);
        if (!penalties.empty()) objective.unit = penalties[penalties.size() / 2];
        for (const Card card : Each(rules_->pack)) {
            const bool heavy = value[card] > 0 && (penalties.size() <= suit_count ||
                                                   value[card] >= 4 * objective.unit);
            objective.card[card] +=
                Tally::of_points(value[card]) + Tally::of_heavy(heavy ? value[card] : 0);
        }
    }

    void sweep_cards(Cards cards) {
        for (const Card card : Each(cards)) objective.card[card] += Tally::of_tokens(1);
        sweepers = may_take_all(cards);
    }

    // The seats that have lost no trick to another.
    Seats may_win_every_trick() const {
        Seats seats = all_seats(rules_->players);
        for (const Seat winner : Each(position_->trick_winners)) seats &= rules_->pool_of(winner);
        return seats;
    }

    void sweep_tricks(Seats seats) {
        objective.every_trick = Tally::of_tokens(1);
        sweepers = seats;
    }

    Task finish() {
        for (const Seat seat : Each(side_ & ~helpers))
            paid += objective.tally_of(position_->taken[seat]).points();
        (rules_->widow == WidowTrick::first ? objective.first_trick : objective.last_trick) +=
            objective.tally_of(position_->widow);
        // Only now, since the widow never breaks hearts.
        for (const Card card : Each(rules_->breakers)) objective.card[card] += Tally::of_breaker();
        objective.side = turn(side_);
        objective.helpers = turn(helpers);
        return {objective,
                {turn(sweepers), turn(grand & sweepers), turn(sun & sweepers), turn(trickless),
                 position_->broken},
                paid};
    }

    Objective objective;
    Seats helpers = 0;
    Seats sweepers = 0;
    Seats grand = 0;
    Seats sun = 0;
    Seats trickless = 0;
    int paid = 0;

private:
    std::uint8_t turn(Seats seats) const {
        Seats result = 0;
        for (const Seat seat : Each(seats))
            result |= seat_bit(turned(seat, side_, rules_->players));
        return static_cast<std::uint8_t>(result);
    }

    const Rules* rules_;
    const Position* position_;
    Seats side_;
};

int least_penalty(const Objective& objective, Cards cards) {
    int least = objective.tally_of(cards).penalty();
    for (const Card card : Each(cards)) least = std::min(least, objective.card[card].penalty());
    return least;
}

void add_slams(Draft& draft, const Rules& rules, Seats side) {
    Objective& objective = draft.objective;
    const int scorers = count(draft.scorers());
    const int for_sun = rules.sun ? rules.sun_value - rules.slam_value : 0;
    draft.sweep_cards(rules.penalties);
    if (rules.sun) draft.sun = draft.may_win_every_trick();
    objective.sweep_cancels_bonus = true;
    // Seats that score apart can miss a slam by sharing the penalties, and be spared none.
    if (scorers == 1) objective.least_spared = least_penalty(objective, rules.penalties);
    if (rules.slam == Slam::self) {
        objective.our_sweep = -rules.penalty_sum - rules.slam_value;
        objective.our_sun = -for_sun;
        draft.sun &= side;
        // An opponent's slam then costs the side nothing but its no-trick bonus.
        if (draft.trickless == 0) draft.sweepers &= side;
        return;
    }
    objective.their_sweep = scorers * rules.slam_value;
    objective.our_sweep = objective.their_sweep - rules.slam_value - rules.penalty_sum;
    objective.their_sun = scorers * for_sun;
    objective.our_sun = objective.their_sun - for_sun;
    if (objective.our_sun == 0) draft.sun &= ~side;
    // As a rule, two seats pay as much for the slam of one of them as for its cards.
    if (objective.our_sweep == 0 && draft.trickless == 0 && !rules.grand_slam)
        draft.sweepers &= ~side | draft.sun;
    if (rules.grand_slam) {
        objective.card[lowest(rules.bonus_card)] += Tally::of_bonus();
        objective.grand_extra = -scorers * points_of(rules, rules.bonus_card);
        draft.grand = draft.may_take_all(rules.bonus_card);
    }
}

void add_capot(Draft& draft, Seat bidder, Seats side) {
    Objective& objective = draft.objective;
    draft.sweep_tricks(seat_bit(bidder) & draft.may_win_every_trick());
    objective.no_sweep = has_seat(side, bidder) ? capot_points : 0;
    objective.their_sweep = count(side) * capot_points;
    objective.our_sweep = objective.their_sweep - capot_points -
                          objective.tally_of(draft.cards_that_count()).points();
}

void add_scoring_tricks(Draft& draft, const Rules& rules, const Position& position, Seats side) {
    Objective& objective = draft.objective;
    objective.first_trick = Tally::of_points(rules.first_trick_points) + Tally::of_tokens(1);
    objective.last_trick = Tally::of_points(rules.last_trick_points) + Tally::of_tokens(1);
    objective.our_sweep = rules.all_three_points;
    objective.sweep_takes_every_penalty = false;
    draft.sweep_cards(rules.all_three_card);
    draft.sweepers &= position.ending || rules.all_three_card == 0 ? 0 : side;
    if (const Seat first = position.first_trick_winner; first != no_seat) {
        draft.sweepers &= seat_bit(first);
        if (has_seat(side, first)) draft.paid += rules.first_trick_points;
    }
    if (is_over(position)) {
        draft.sweepers &= seat_bit(position.leader);
        if (has_seat(side, position.leader)) draft.paid += rules.last_trick_points;
    }
}

}  // namespace

Task score_task(const Rules& rules, const Position& position, Seats side) {
    Draft draft(rules, position, side);
    const bool capot = position.capot != no_seat;
    if (!capot || rules.count_after_capot) draft.count_cards(rules.value);
    draft.objective.no_trick_bonus = rules.no_trick_bonus;
    for (const Seat seat : Each(rules.no_trick_bonus != 0 ? draft.scorers() : 0)) {
        if ((position.trick_winners & rules.pool_of(seat)) == 0) draft.trickless |= seat_bit(seat);
    }

    if (capot) add_capot(draft, position.capot, side);
    if (rules.slam != Slam::none) add_slams(draft, rules, side);
    if (rules.first_trick_points != 0 || rules.last_trick_points != 0)
        add_scoring_tricks(draft, rules, position, side);
    return draft.finish();
}

Task slam_task(const Rules& rules, const Position& position, Seat seat) {
    Draft draft(rules, position, rules.side_of(seat));
    if (rules.has_capot) {
        draft.sweep_tricks(draft.may_win_every_trick());
    } else {
        draft.sweep_cards(rules.penalties);
    }
    draft.sweepers &= rules.pool_of(seat);
    draft.objective.no_sweep = 1;
    return draft.finish();
}

Task rest_task(const Rules& rules, const Position& position, Seat seat) {
    Draft draft(rules, position, rules.side_of(seat));
    draft.sweep_tricks(rules.pool_of(seat));
    draft.objective.no_sweep = 1;
    return draft.finish();
}

Task avoid_task(const Rules& rules, const Position& position, Seat seat, Cards cards) {
    Draft draft(rules, position, rules.side_of(seat));
    draft.helpers = rules.side_of(seat) & ~rules.pool_of(seat);
    Values value{};
    for (const Card card : Each(cards)) value[card] = 1;
    draft.count_cards(value);
    return draft.finish();
}

}  // namespace heartless
