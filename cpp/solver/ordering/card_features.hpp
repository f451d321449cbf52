// The features of one card in the real game.
#pragma once

#include "solver/ordering/node_features.hpp"
#include "solver/search/card_node.hpp"

namespace heartless {

// Describes the cards that the seat to play may choose from.
class CardDescriber {
public:
    HEARTLESS_INLINE CardDescriber(SearchContext& context, const CardNode& now,
                                   const Accumulator& position)
        : context_(&context),
          now_(&now),
          own_(now.hand(context, now.turn)),
          threat_(threat_of(context.objective, now.flags)) {
        const Objective& objective = context.objective;
        for (const Seat seat : Each(objective.side)) ours_ |= now.hand(context, seat);
        const int way = now.played == 0 ? 0 : ((own_ & all_of(now.led)) != 0 ? 1 : 2);
        const Decision first =
            has_seat(objective.side, now.turn) ? Decision::our_card_led : Decision::their_card_led;
        decision_ = static_cast<Decision>(static_cast<int>(first) + way);
        shared_ = (position + feature::decision(decision_) +
                   feature::place_and_seats_to_come(place_of(now.turn, objective.players),
                                                    objective.players - 1 - now.played))
                      .sum();
        if (now.played != 0) rest_ = rest_of_trick(now.led);
    }

    Decision decision() const { return decision_; }

    HEARTLESS_INLINE auto operator()(Card card) const {
        const Objective& objective = context_->objective;
        const Suit suit = suit_of(card);
        const CardNode next = now_->after(*context_, card);
        const Rest rest = now_->played == 0 ? rest_of_trick(suit) : rest_;

        // The likely winner has the best card so far, or cannot stay under it.
        const Seat winner = rest.lowest_top > next.best ? rest.forced_seat : next.winner;
        Fate fate = fate_of(objective, now_->flags, seat_bit(winner));
        if (fate == Fate::theirs && rest.our_top > next.best) fate = Fate::open;
        const Seat sweeper = lone_sweeper(objective, now_->flags);
        const int sweeper_wins =
            sweeper == no_seat ? 0 : (winner == sweeper || rest.sweeper_top > next.best ? 2 : 1);

        const Cards under = all_of(suit) & (bit(card) - 1);
        const Cards over = all_of(suit) & ~under & ~bit(card);
        const Cards others = now_->live & ~own_;
        const SuitState& before = *context_->graph.real(suit, now_->live);
        const Stake stake = stake_of(objective.card[card]);
        return shared_ + before.features.before +
               context_->graph.real(suit, next.live)->features.after +
               describe_mover(before, now_->turn, now_->flags) +
               feature::threat_fate_and_trick_stake(threat_, fate, stake_of(next.tally)) +
               feature::threat_fate_and_card_stake(threat_, fate, stake) +
               feature::ours_over_and_under(before.features.stake, count(ours_ & over),
                                            count(ours_ & under)) +
               feature::others_over_and_under(threat_, count(others & over),
                                              count(others & under)) +
               feature::fate_beats_and_own_rank(threat_, fate, next.best == card,
                                                count(own_ & over), count(own_ & under)) +
               feature::likely_winner_and_voids(winner == now_->turn, fate, sweeper_wins,
                                                rest.voids);
    }

private:
    // The seats that have yet to play, in the suit led. A missing card is -1.
    struct Rest {
        int lowest_top = -1;   // The highest of their lowest cards,
        Seat forced_seat = 0;  // and who holds it.
        int our_top = -1;
        int sweeper_top = -1;
        int voids = 0;
    };

    HEARTLESS_INLINE Rest rest_of_trick(Suit led) const {
        const Objective& objective = context_->objective;
        Rest rest;
        for (int step = 1; step < objective.players - now_->played; ++step) {
            const Seat seat = seat_after(now_->turn, objective.players, step);
            const Cards cards = now_->hand(*context_, seat) & all_of(led);
            if (cards == 0) {
                ++rest.voids;
                continue;
            }
            if (lowest(cards) > rest.lowest_top) {
                rest.lowest_top = lowest(cards);
                rest.forced_seat = seat;
            }
            if (has_seat(objective.side, seat))
                rest.our_top = std::max<int>(rest.our_top, highest(cards));
            if (now_->flags.sweepers == seat_bit(seat)) rest.sweeper_top = highest(cards);
        }
        return rest;
    }

    SearchContext* context_;
    const CardNode* now_;
    Cards own_;
    Cards ours_ = 0;
    Threat threat_;
    Decision decision_ = Decision::our_card_led;
    Rest rest_;
    Accumulator shared_;
};

}  // namespace heartless
