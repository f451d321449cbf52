// What the policy sees of a choice, as numbers of rows in its network.
//
// Of the hands, only that of the seat to move is read. Nothing here names a game or a suit: a card
// is known by its worth, and by how many live cards lie above and below it.
#pragma once

#include <algorithm>
#include <array>

#include "bot/rollout_state.hpp"

namespace heartless::bot {

// Each feature owns a block of rows, one for each mix of its parts.
template <int First, int... Sizes>
struct Feature {
    static constexpr int end = First + (Sizes * ...);

    // A part that is too large for its size counts as the largest.
    template <typename... Parts>
    static constexpr int row(Parts... parts) {
        int index = 0;
        ((index = index * Sizes + std::min<int>(parts, Sizes - 1)), ...);
        return First + index;
    }
};

class Features {
    // Of the moment.
    using Seating = Feature<0, 4, 4>;
    using Stage = Feature<Seating::end, 14>;
    using Threat = Feature<Stage::end, 9, 3>;
    using Pot = Feature<Threat::end, 7, 3>;
    using Heavies = Feature<Pot::end, 2, 2, 3>;
    using Extras = Feature<Heavies::end, 3, 2, 2>;
    using Lights = Feature<Extras::end, 5>;
    // Of each suit of the hand, whatever the card.
    using Bottom = Feature<Lights::end, 4, 5, 5>;
    using Top = Feature<Bottom::end, 4, 3, 5, 2>;
    // Of the card's suit.
    using Lengths = Feature<Top::end, 5, 7>;
    using Kind = Feature<Lengths::end, 4, 5>;
    using Voids = Feature<Kind::end, 3, 3>;
    using Ends = Feature<Voids::end, 5, 5, 2>;
    // Of the card.
    using Height = Feature<Ends::end, 2, 6, 5>;
    using Value = Feature<Height::end, 2, 7, 2>;
    using Prey = Feature<Value::end, 2, 2, 2, 2, 2>;
    using Place = Feature<Prey::end, 4, 3>;

public:
    static constexpr int row_count = Place::end;

    constexpr Features(const Rules& rules, const Worths& worths, const RolloutState& state)
        : rules_(rules),
          worths_(worths),
          state_(state),
          position_(state.position),
          hand_(position_.hands[position_.turn]),
          out_(state.live & ~hand_),
          to_play_(rules.players - 1 - position_.trick_size) {
        const Seats round = (seat_bit(to_play_) - 1) << (position_.turn + 1);
        waiting_ = (round | round >> rules.players) & all_seats(rules.players);
    }

    constexpr std::array<int, 7 + 2 * suit_count> of_moment() const {
        const bool first = is_first_trick(position_);
        const int pot = state_.trick_worth + (first ? worths_.first_trick : 0);
        const bool last_counts = worths_.last_trick > 0 || rules_.widow_size > 0;
        const bool trickless = !has_seat(position_.trick_winners, position_.turn);
        std::array<int, 7 + 2 * suit_count> rows{
            Seating::row(rules_.players - min_players,
                         state_.owed > 0 ? state_.owed - 1 : to_play_),
            Stage::row(count(hand_) - 1),
            Threat::row(threat(), (state_.taken_worth > 12) + (state_.taken_worth > 60)),
            Pot::row(grade(pot), to_play_),
            Heavies::row(any(hand_ & worths_.heavy), any(out_ & worths_.heavy),
                         first && !rules_.first_trick_penalties ? 2 : position_.broken),
            Extras::row(whose(rules_.rewards), last_counts && rules_.widow == WidowTrick::last,
                        trickless && rules_.no_trick_bonus > 0),
            Lights::row((count(out_ & rules_.penalties & ~worths_.heavy) + 2) / 3)};
        for (const Suit suit : {clubs, diamonds, hearts, spades}) {
            const Holding& holding = holdings_[suit];
            rows[7 + 2 * suit] = Bottom::row(holding.kind, holding.length, holding.bottom);
            rows[8 + 2 * suit] =
                Top::row(holding.kind, holding.length / 2, holding.top, holding.exposed);
        }
        return rows;
    }

    constexpr std::array<int, 4> of_suit(Suit suit) const {
        const Holding& holding = holdings_[suit];
        const int out = count(out_ & all_of(suit));
        return {
            Lengths::row(holding.length - 1, out < 3 ? out : (out + 3) / 2),
            Kind::row(holding.kind, holding.length - 1),
            Voids::row(count(state_.voids[suit] & waiting_), whose(rules_.rewards & all_of(suit))),
            Ends::row(holding.bottom, holding.top, holding.exposed)};
    }

    constexpr std::array<int, 4> of_card(Card card) const {
        const Cards suit = all_of(suit_of(card));
        const Cards below = suit & (bit(card) - 1);
        const Cards above = suit & ~below & ~bit(card);
        const bool wins =
            position_.trick_size > 0 && winning_card(rules_, position_.on_table | bit(card),
                                                     suit_of(position_.trick[0])) == card;
        const Cards heavy = worths_.heavy;
        return {Height::row(wins, count(out_ & below), count(out_ & above)),
                Value::row(wins, grade(worths_.card[card]), to_play_),
                Prey::row(wins, any(out_ & below & heavy), any(out_ & above & heavy),
                          any(hand_ & below & heavy), any(out_ & below & rules_.rewards)),
                Place::row(count(hand_ & below), count(hand_ & above))};
    }

private:
    struct Holding {
        int kind = 0;  // No penalties left; light ones; a heavy one in the hand; one outside.
        int length = 0;
        int bottom = 0;  // Outside cards below the lowest, up to 3; 4 if it must win.
        int top = 0;     // 0 and 1 for two or one outside cards above the highest; or 1 + winners.
        bool exposed = false;  // The second lowest beats most of the outside cards.
    };

    static constexpr bool any(Cards cards) { return cards != 0; }

    static constexpr int grade(int worth) {
        return (worth >= 0) + (worth > 0) + (worth > 5) + (worth > 10) + (worth > 21) +
               (worth > 34);
    }

    // 1 for the hand, 2 for another, and 0 if none is live.
    constexpr int whose(Cards cards) const {
        return any(cards & hand_) ? 1 : 2 * any(cards & out_);
    }

    constexpr Holding holding(Suit suit) const {
        const Cards own = hand_ & all_of(suit);
        const Cards out = out_ & all_of(suit);
        const int heavy = whose(worths_.heavy & all_of(suit));
        const int kind = heavy > 0 ? 1 + heavy : any((own | out) & rules_.penalties);
        if (own == 0) return {kind, 0, std::min(count(out), 4), 0};
        const Cards under = out & (bit(lowest(own)) - 1);
        const Cards rest = own & (own - 1);
        const int over = std::min(count(out >> highest(own)), 2);
        const int winners = count(own >> highest(out | 1));
        return {kind, count(own), under == out ? 4 : std::min(count(under), 3),
                over > 0 ? 2 - over : 1 + winners,
                2 * count(out & (rest - 1) & ~rest) > count(out)};
    }

    // 0: nobody can sweep. 1: anyone can. 2: only this seat. Then 3 to 5 for another seat's slam,
    // and 6 to 8 for its capot, as it is yet to play, winning the trick, or beaten.
    constexpr int threat() const {
        const bool capot = position_.capot != no_seat;
        if (!capot && state_.takers == 0) return rules_.slam != Slam::none;
        const Seat seat = capot ? position_.capot : lowest(state_.takers);
        if (!may_sweep(rules_, state_, seat)) return 0;
        if (seat == position_.turn) return capot ? 6 : 2;
        const int base = capot ? 6 : 3;
        if (has_seat(waiting_, seat)) return base;
        return base + (trick_winner(rules_, position_) == seat ? 1 : 2);
    }

    const Rules& rules_;
    const Worths& worths_;
    const RolloutState& state_;
    const Position& position_;
    Cards hand_;
    Cards out_;  // Live, and not in the hand.
    int to_play_;
    Seats waiting_ = 0;  // Yet to play to this trick.
    std::array<Holding, suit_count> holdings_{holding(clubs), holding(diamonds), holding(hearts),
                                              holding(spades)};
};

}  // namespace heartless::bot
