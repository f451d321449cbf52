// The features of one card in the real game.
#pragma once

#include "solver/ordering/node_features.hpp"
#include "solver/search/card_node.hpp"

namespace heartless {

// Describes the cards that the seat to play may choose from.
class CardDescriber {
public:
    // `start` is the suits as the trick began.
    // NOLINTNEXTLINE(*-member-init): only the suits of `choices` are read
    HEARTLESS_INLINE CardDescriber(SearchContext& context, const CardNode& now,
                                   const Setting& setting, const Suits& start, Cards choices)
        : context_(&context),
          now_(&now),
          setting_(&setting),
          start_(&start),
          own_(now.hand(context, now.turn)),
          ours_(context.our_cards & now.live),
          way_(now.played == 0 ? Way::lead
                               : ((own_ & all_of(now.led)) != 0 ? Way::follow : Way::discard)) {
        const Objective& objective = context.objective;
        const Decision first =
            has_seat(objective.side, now.turn) ? Decision::our_card_led : Decision::their_card_led;
        decision_ = static_cast<Decision>(static_cast<int>(first) + static_cast<int>(way_));
        for (Cards rest = choices; rest != 0;) {
            const Suit suit = suit_of(lowest(rest));
            rest &= ~all_of(suit);
            describe_suit(suit);
            if (now.played == 0) followers_[suit] = followers_in(suit);
        }
        if (now.played != 0) followers_[now.led] = followers_in(now.led);
    }

    Decision decision() const { return decision_; }

    HEARTLESS_INLINE auto operator()(Card card) const {
        const Objective& objective = context_->objective;
        const Threat threat = setting_->threat;
        const Suit suit = suit_of(card);
        const Suit led = now_->played == 0 ? suit : now_->led;
        const Followers& rest = followers_[led];
        const bool beats = now_->played == 0 || (suit == led && card > now_->best);
        const Card best = beats ? card : now_->best;

        // The likely winner has the best card so far, or cannot stay under it.
        const Seat winner =
            rest.lowest_top > best ? rest.forced_seat : (beats ? now_->turn : now_->winner);
        Fate fate = fate_of(objective, now_->flags, seat_bit(winner));
        if (fate == Fate::theirs && rest.our_top > best) fate = Fate::open;
        const Seat sweeper = lone_sweeper(objective, now_->flags);
        const int sweeper_wins =
            sweeper == no_seat ? 0 : (winner == sweeper || rest.sweeper_top > best ? 2 : 1);

        const Cards under = all_of(suit) & (bit(card) - 1);
        const Cards over = all_of(suit) & ~under & ~bit(card);
        const Cards others = now_->live & ~own_;
        const SuitFeatures& after = context_->graph.real(suit, now_->live ^ bit(card))->features;
        const Tally tally = now_->tally + objective.card[card];
        const auto wins = [&](int step) { return after.wins[seat_at(step)]; };
        return NoTerms(*setting_->network) + by_suit_[suit] + after.after +
               feature::threat_fate_and_trick_stake(threat, fate, stake_of(tally)) +
               feature::threat_fate_and_card_stake(threat, fate, stake_of(objective.card[card])) +
               setting_->margin(fate, tally.points()) +
               feature::ours_over_and_under(after.stake, count(ours_ & over),
                                            count(ours_ & under)) +
               feature::others_over_and_under(threat, count(others & over), count(others & under)) +
               feature::fate_beats_and_own_rank(threat, fate, beats, count(own_ & over),
                                                count(own_ & under)) +
               feature::likely_winner_and_voids(winner == now_->turn, fate, sweeper_wins,
                                                rest.voids) +
               feature::ours_and_next_three(has_seat(objective.side, now_->turn),
                                            rest.answer(0, best), rest.answer(1, best),
                                            rest.answer(2, best)) +
               feature::fate_and_dumps(fate, rest.dumps[0], rest.dumps[1]) +
               feature::wins_from_mover(after.stake, wins(0), wins(1), wins(2), wins(3)) +
               describe_next_leader(fate, winner, led);
    }

    // The opponents of one seat share their leads, as they may in the relaxed game.
    HEARTLESS_INLINE Habit habit() const {
        const Objective& objective = context_->objective;
        const Habits& habits = context_->habits;
        const Shape shape = setting_->shape;
        const Seat seat = now_->turn;
        if (way_ == Way::lead)
            return habits.of_leads(shape, objective.is_one_seat() ? std::min(seat, 1) : seat);
        if (way_ == Way::follow)
            return habits.of_follows(shape, seat, now_->led, now_->winner, now_->played);
        return habits.of_discards(shape, seat, has_seat(objective.side, now_->winner));
    }

    // The history knows a card in this trick, with what is left of its suit.
    HEARTLESS_INLINE Cues cues(Card card) const {
        const int to_beat =
            way_ == Way::follow ? now_->best : 64 + (way_ == Way::lead ? 0 : now_->winner);
        const int move = card << 16 | static_cast<int>(decision_) << 8 | to_beat;
        return {cue(0, move, now_->live & all_of(suit_of(card)), 1), gist_of(card)};
    }

private:
    enum class Way : std::uint8_t { lead, follow, discard };

    // Against one seat, heights are among that seat's cards, as in the relaxed game.
    HEARTLESS_INLINE Gist gist_of(Card card) const {
        const Objective& objective = context_->objective;
        const Suit suit = suit_of(card);
        const Cards marks = (objective.is_one_seat() ? ours_ : own_) & all_of(suit);
        const int under = count(marks & (bit(card) - 1));
        if (way_ == Way::lead) return Gist::of_lead(suit, under);
        if (way_ == Way::follow) return Gist::of_follow(card > now_->best, under);
        return Gist::of_discard(suit, stake_of(objective.card[card]),
                                contains(marks, card) ? count(marks) - 1 - under : 0);
    }

    // The seats that have yet to play, in the suit led. A missing card is -1.
    struct Followers {
        // Of the next three: it has played, is void, or cannot, may or must beat `best`.
        HEARTLESS_INLINE int answer(int next, Card best) const {
            const Cards over = ~Cards{0} << best;
            return next >= size ? 0
                                : 1 + int{cards[next] != 0} + int{(cards[next] & over) != 0} +
                                      int{cards[next] != 0 && (cards[next] & ~over) == 0};
        }

        std::array<Cards, max_players> cards;
        int size;
        int lowest_top;    // The highest of their lowest cards,
        Seat forced_seat;  // and who holds it.
        int our_top;
        int sweeper_top;
        int voids;
        std::array<int, 2> dumps;  // The stake that the void seats can throw: theirs, and ours.
    };

    HEARTLESS_INLINE Seat seat_at(int step) const {
        return seat_after(now_->turn, context_->objective.players, step);
    }

    HEARTLESS_INLINE void describe_suit(Suit suit) {
        const Objective& objective = context_->objective;
        const SuitState& before = *context_->graph.real(suit, now_->live);
        const auto length = [&](int step) { return before.features.length[seat_at(step)]; };
        const Cards dear = context_->heavy_cards & now_->live;
        int step = 0;
        while (dear != 0 && step < 4 && (context_->hands[seat_at(step)] & bit(lowest(dear))) == 0)
            ++step;
        const Feature dear_card =
            dear == 0 ? feature::dear_card_place_and_guards(0, 0, 0)
                      : feature::dear_card_place_and_guards(
                            suit == suit_of(lowest(dear)) ? 2 : 1, step,
                            count(now_->hand(*context_, seat_at(step % objective.players)) &
                                  all_of(suit)));
        by_suit_[suit] =
            (setting_->terms() + feature::decision(decision_) +
             feature::place_and_seats_to_come(place_of(now_->turn, objective.players),
                                              objective.players - 1 - now_->played) +
             before.features.before + describe_mover(before, now_->turn, now_->flags) +
             feature::lengths_from_mover(length(0) - 1, length(1), length(2), length(3)) +
             dear_card)
                .sum();
    }

    HEARTLESS_INLINE Followers followers_in(Suit led) const {
        const Objective& objective = context_->objective;
        Followers rest;  // NOLINT(*-member-init): only the first `size` cards are read
        rest.size = objective.players - 1 - now_->played;
        rest.lowest_top = rest.our_top = rest.sweeper_top = -1;
        rest.forced_seat = rest.voids = 0;
        rest.dumps = {};
        for (int next = 0; next < rest.size; ++next) {
            const Seat seat = seat_at(next + 1);
            const Cards hand = now_->hand(*context_, seat);
            const Cards cards = rest.cards[next] = hand & all_of(led);
            const bool ours = has_seat(objective.side, seat);
            if (cards == 0) {
                ++rest.voids;
                const int stake = (hand & context_->heavy_cards) != 0
                                      ? 2
                                      : int{(hand & context_->penalty_cards) != 0};
                rest.dumps[ours ? 1 : 0] = std::max(rest.dumps[ours ? 1 : 0], stake);
                continue;
            }
            if (lowest(cards) > rest.lowest_top) {
                rest.lowest_top = lowest(cards);
                rest.forced_seat = seat;
            }
            if (ours) rest.our_top = std::max<int>(rest.our_top, highest(cards));
            if (now_->flags.sweepers == seat_bit(seat)) rest.sweeper_top = highest(cards);
        }
        return rest;
    }

    // Whether the winner can get off lead in the other suits, and has tricks to fear there.
    HEARTLESS_INLINE Feature describe_next_leader(Fate fate, Seat winner, Suit led) const {
        int exits = 0;
        int wins = 0;
        for (int step = 1; step < suit_count; ++step) {
            const SuitFeatures& features = (*start_)[(led + step) % suit_count]->features;
            exits += features.exits >> winner & 1;
            wins += features.wins[winner];
        }
        return feature::fate_and_winner_exits_and_wins(fate, exits, wins);
    }

    SearchContext* context_;
    const CardNode* now_;
    const Setting* setting_;
    const Suits* start_;
    Cards own_;
    Cards ours_;
    Way way_;
    Decision decision_ = Decision::our_card_led;
    std::array<Followers, suit_count> followers_;
    std::array<Accumulator, suit_count> by_suit_;
};

}  // namespace heartless
