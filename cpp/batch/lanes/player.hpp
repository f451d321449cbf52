// game/position.hpp, with a deal in each lane and every card chosen as `Chooser` does.
#pragma once

#include "batch/lanes/positions.hpp"
#include "batch/lanes/random.hpp"

namespace heartless::HEARTLESS_LANES {

static_assert(field_count<PlayRules>() == 14,
              "this restates the play: handle or refuse the new field");

// One of `legal`, which has at most `most` cards in a suit. `card` gets it as a set.
HEARTLESS_INLINE Played one_of(const Hand& legal, int most, Fraction& fraction, Hand& card) {
    const Lanes to_diamonds = count_bits(legal[clubs]);
    const Lanes to_hearts = to_diamonds + count_bits(legal[diamonds]);
    const Lanes to_spades = to_hearts + count_bits(legal[hearts]);
    const Lanes wanted = take_below(fraction, to_spades + count_bits(legal[spades]));

    const Mask up_to_clubs = to_diamonds > wanted;
    const Mask up_to_diamonds = to_hearts > wanted;
    const Mask up_to_hearts = to_spades > wanted;
    const Hand suits{up_to_clubs, up_to_clubs ^ up_to_diamonds, up_to_diamonds ^ up_to_hearts,
                     ~up_to_hearts};
    const Hand in_suit = common(legal, suits);
    Lanes bits = in_suit[0] | in_suit[1] | in_suit[2] | in_suit[3];
    Lanes to_skip = wanted - ((to_diamonds & suits[diamonds]) | (to_hearts & suits[hearts]) |
                              (to_spades & suits[spades]));
    // Adding -1 and masking drops the lowest bit.
    for (; most > 1; --most, to_skip -= 1) bits &= bits + (to_skip > 0);

    const Lanes bit = lowest_bit(bits);
    card = common(suits, {bit, bit, bit, bit});
    return {up_to_clubs + up_to_diamonds + up_to_hearts + std::int16_t{spades}, bit};
}

class Player {
public:
    explicit Player(const Rules& rules)
        : harmless_(in_each_lane(~rules.penalties)),
          must_lead_(in_each_lane(~(all_of(hearts) | rules.spared_queen))),
          breakers_(in_each_lane(rules.breakers)),
          rules_(&rules) {}

    // Makes a table whose hands and widow are dealt, by seat, ready for the first lead.
    void begin(Positions& positions) const {
        Lanes dealt_clubs{};
        for (Seat seat = 0; seat < rules_->players; ++seat)
            dealt_clubs |= positions.hands[seat][clubs];
        const Lanes club = rules_->opening == Opening::eldest ? Lanes{} : lowest_bit(dealt_clubs);
        Lanes leader{};
        for (Seat seat = 0; seat < rules_->players; ++seat) {
            leader |= ((positions.hands[seat][clubs] & club) != 0) & each_lane(seat);
            clear(positions.taken[seat]);
            positions.has_trick[seat] = Mask{};
        }
        clear(positions.on_table);
        positions.leader = Lanes{};
        positions.first_trick_winner = positions.capot = each_lane(no_seat);
        positions.broken = each_lane(rules_->breaking == Breaking::none ? -1 : 0);
        positions.trick_size = 0;
        positions.tricks_left = rules_->hand_size;
        positions.first_trick = true;
        give_lead(positions, leader);
    }

    void play_out(Positions& positions, std::uint64_t seed, std::uint64_t first) const {
        const int players = rules_->players;
        std::array<Fraction, most_cards / 2> fractions;
        draw(seed, first, playout_stream, (positions.tricks_left * players + 1) / 2,
             fractions.data());
        unsigned choices = 0;
        for (; positions.tricks_left > 0; --positions.tricks_left) {
            int place = positions.trick_size;
            if (place == 0)
                play(positions, place++, legal_leads(positions), fractions[choices++ / 2]);
            const Lanes suit = positions.trick[0].suit;
            const Hand led{suit == 0, suit == 1, suit == 2, suit == 3};
            for (; place < players; ++place) {
                play(positions, place, legal_follows(positions, place, led),
                     fractions[choices++ / 2]);
            }
            gather_trick(positions);
        }
        const Lanes taker =
            rules_->widow == WidowTrick::first ? positions.first_trick_winner : positions.leader;
        for (Seat seat = 0; seat < players; ++seat) {
            add_where(taker == each_lane(seat), positions.taken[seat], positions.widow);
        }
    }

private:
    HEARTLESS_INLINE Hand legal_leads(const Positions& positions) const {
        Hand legal = positions.hands[0];
        legal[hearts] &= positions.broken | is_empty(common(legal, must_lead_));
        if (!positions.first_trick || rules_->opening == Opening::eldest) return legal;
        const Lanes held = legal[clubs];
        const Lanes openers = rules_->opening == Opening::lowest_club ? lowest_bit(held) : held;
        return preferring(legal, {openers});
    }

    HEARTLESS_INLINE Hand legal_follows(const Positions& positions, int place,
                                        const Hand& led) const {
        const Hand& hand = positions.hands[place];
        const Mask is_void = is_empty(common(hand, led));
        const Hand legal = all_or_only(is_void, hand, led);
        if (!positions.first_trick || rules_->first_trick_penalties) return legal;
        return all_or_only(~is_void | is_empty(common(hand, harmless_)), legal, harmless_);
    }

    HEARTLESS_INLINE static void play(Positions& positions, int place, const Hand& legal,
                                      Fraction& fraction) {
        Hand card;
        positions.trick[place] =
            one_of(legal, std::min(positions.tricks_left, suit_size), fraction, card);
        for (int suit = 0; suit < suit_count; ++suit) {
            positions.hands[place][suit] ^= card[suit];
            positions.on_table[suit] |= card[suit];
        }
    }

    // How many seats after the leader the winner sits.
    HEARTLESS_INLINE Lanes winning_place(const Positions& positions) const {
        const Mask has_joker = (positions.on_table[hearts] & suit_bits(rules_->joker, hearts)) != 0;
        const Lanes suit = choose(has_joker, each_lane(hearts), positions.trick[0].suit);
        Lanes best{};
        Lanes winner{};
        for (int place = 0; place < rules_->players; ++place) {
            const Lanes height = positions.trick[place].bit & (positions.trick[place].suit == suit);
            winner = choose(height > best, each_lane(place), winner);
            best = larger(height, best);
        }
        return winner;
    }

    HEARTLESS_INLINE void gather_trick(Positions& positions) const {
        give_lead(positions, winning_place(positions));
        const Hand cards = positions.on_table;
        for (Seat seat = 0; seat < rules_->players; ++seat) {
            const Mask won = positions.leader == each_lane(seat);
            add_where(won, positions.taken[seat], cards);
            positions.has_trick[seat] |= won;
        }
        if (positions.first_trick) positions.first_trick_winner = positions.leader;
        positions.broken |= ~is_empty(common(cards, breakers_));
        clear(positions.on_table);
        positions.trick_size = 0;
        positions.first_trick = false;
    }

    HEARTLESS_INLINE void give_lead(Positions& positions, Lanes steps) const {
        switch (rules_->players) {
            case 3: return pass_lead<3>(positions, steps);
            case 4: return pass_lead<4>(positions, steps);
            case 5: return pass_lead<5>(positions, steps);
            case 6: return pass_lead<6>(positions, steps);
            default: return pass_lead<max_players>(positions, steps);
        }
    }

    Hand harmless_;
    Hand must_lead_;  // With one of these in hand, unbroken hearts may not be led.
    Hand breakers_;
    const Rules* rules_;
};

}  // namespace heartless::HEARTLESS_LANES
