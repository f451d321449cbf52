// game/scoring.hpp, with a finished deal in each lane.
#pragma once

#include "batch/lanes/positions.hpp"

namespace heartless::HEARTLESS_LANES {

static_assert(field_count<PlayRules>() == 14 && field_count<ScoreRules>() == 19,
              "this restates the scoring: handle or refuse the new field");

class Scorer {
public:
    explicit Scorer(const Rules& rules) : rules_(&rules) {
        for (Cards rest = rules.penalties | rules.rewards; rest != 0;) {
            const Card first = lowest(rest);
            Cards alike = 0;
            for (const Card card : Each(rest & all_of(suit_of(first)))) {
                if (rules.value[card] == rules.value[first]) alike |= bit(card);
            }
            groups_[group_count_++] = {suit_of(first), suit_bits(alike, suit_of(first)),
                                       rules.value[first]};
            rest ^= alike;
        }
    }

    // Writes the scores of the first `lanes` lanes. It may change the positions.
    void write(Positions& positions, std::size_t lanes, std::int32_t* out) const {
        const int players = rules_->players;
        if (rules_->partners == Partners::pooled) pool_tricks(positions);
        PerSeat<Lanes> scores;
        for (Seat seat = 0; seat < players; ++seat) scores[seat] = points_taken(positions, seat);
        if (rules_->has_capot) count_capot(positions, scores);
        const Mask slam = rules_->slam == Slam::none ? Mask{} : count_slams(positions, scores);
        for (Seat seat = 0; seat < players; ++seat) {
            const Lanes bonus =
                ~(slam | positions.has_trick[seat]) & each_lane(rules_->no_trick_bonus);
            const Lanes score = scores[seat] - bonus;
            for (std::size_t lane = 0; lane < lanes; ++lane)
                out[lane * players + seat] = score[lane];
        }
    }

private:
    // Cards of one suit and one value.
    struct Group {
        Suit suit;
        std::int16_t bits;
        std::int16_t value;
    };

    HEARTLESS_INLINE static Mask holds_any(const Hand& hand, Cards cards) {
        return ~is_empty(common(hand, in_each_lane(cards)));
    }

    // Each seat of a pair gets the tricks of both, and then scores as it would alone.
    HEARTLESS_INLINE static void pool_tricks(Positions& positions) {
        for (const Seat seat : {0, 1}) {
            add_where(each_lane(-1), positions.taken[seat], positions.taken[seat + 2]);
            positions.taken[seat + 2] = positions.taken[seat];
            positions.has_trick[seat] |= positions.has_trick[seat + 2];
            positions.has_trick[seat + 2] = positions.has_trick[seat];
        }
    }

    HEARTLESS_INLINE Mask took_every_trick(const Positions& positions, Seat seat) const {
        Mask lost{};
        for (const Seat other : Each(all_seats(rules_->players) & ~rules_->pool_of(seat))) {
            lost |= positions.has_trick[other];
        }
        return ~lost;
    }

    HEARTLESS_INLINE Lanes points_taken(const Positions& positions, Seat seat) const {
        const Hand& taken = positions.taken[seat];
        const Mask first = positions.first_trick_winner == each_lane(seat);
        const Mask last = positions.leader == each_lane(seat);
        const Mask all_three = first & last & holds_any(taken, rules_->all_three_card);
        Lanes points = (first & each_lane(rules_->first_trick_points)) +
                       (last & each_lane(rules_->last_trick_points)) +
                       (all_three & each_lane(rules_->all_three_points));
        for (const Group& group : std::span(groups_).first(group_count_)) {
            points += count_bits(taken[group.suit] & group.bits) * group.value;
        }
        return points;
    }

    HEARTLESS_INLINE void count_capot(const Positions& positions, PerSeat<Lanes>& scores) const {
        const Mask bid = positions.capot != no_seat;
        Mask made = bid;
        for (Seat seat = 0; seat < rules_->players; ++seat) {
            made &= (positions.capot == each_lane(seat)) | ~positions.has_trick[seat];
        }
        const Mask cards_count = ~(rules_->count_after_capot ? made : bid);
        for (Seat seat = 0; seat < rules_->players; ++seat) {
            const Mask charged = made ^ (positions.capot == each_lane(seat));
            scores[seat] = (scores[seat] & cards_count) + (charged & capot_points);
        }
    }

    // Returns where there is one.
    HEARTLESS_INLINE Mask count_slams(const Positions& positions, PerSeat<Lanes>& scores) const {
        const Hand penalties = in_each_lane(rules_->penalties);
        const Lanes cards = each_lane(rules_->penalty_sum);
        const Lanes usual = each_lane(rules_->slam_value);
        const Lanes for_sun = each_lane(rules_->sun_value - rules_->slam_value);
        const Cards grand_card = rules_->grand_slam ? rules_->bonus_card : 0;
        const Lanes grand_bonus = each_lane(-points_of(*rules_, grand_card));
        Mask slam{};
        Lanes charge{};  // Laid on every seat, so the maker's score first has it taken off.
        for (Seat seat = 0; seat < rules_->players; ++seat) {
            const Hand& taken = positions.taken[seat];
            const Mask made =
                is_empty(common(penalties, {~taken[0], ~taken[1], ~taken[2], ~taken[3]}));
            const Lanes worth =
                rules_->sun ? usual + (for_sun & took_every_trick(positions, seat)) : usual;
            slam |= made;
            scores[seat] -= made & (cards + worth);
            charge |= made & (worth + (holds_any(taken, grand_card) & grand_bonus));
        }
        if (rules_->slam == Slam::others) {
            for (Seat seat = 0; seat < rules_->players; ++seat) scores[seat] += charge;
        }
        return slam;
    }

    std::array<Group, most_cards> groups_{};
    int group_count_ = 0;
    const Rules* rules_;
};

}  // namespace heartless::HEARTLESS_LANES
