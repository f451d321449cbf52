// game/position.hpp, with a deal in each lane and every card chosen as `Chooser` does.
#pragma once

#include "batch/lanes/random.hpp"
#include "batch/lanes/table.hpp"

namespace heartless::HEARTLESS_LANES {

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
    void begin(Table& table) const {
        Lanes dealt_clubs{};
        for (Seat seat = 0; seat < rules_->players; ++seat) dealt_clubs |= table.hands[seat][clubs];
        const Lanes club = rules_->opening == Opening::eldest ? Lanes{} : lowest_bit(dealt_clubs);
        Lanes leader{};
        for (Seat seat = 0; seat < rules_->players; ++seat) {
            leader |= ((table.hands[seat][clubs] & club) != 0) & each_lane(seat);
            clear(table.taken[seat]);
            table.has_trick[seat] = Mask{};
        }
        clear(table.on_table);
        table.leader = Lanes{};
        table.first_trick_winner = table.capot = each_lane(no_seat);
        table.broken = each_lane(rules_->breaking == Breaking::none ? -1 : 0);
        table.trick_size = 0;
        table.tricks_left = rules_->hand_size;
        table.first_trick = true;
        give_lead(table, leader);
    }

    void play_out(Table& table, std::uint64_t seed, std::uint64_t first) const {
        const int players = rules_->players;
        std::array<Fraction, most_cards / 2> fractions;
        draw(seed, first, playout_stream, (table.tricks_left * players + 1) / 2, fractions.data());
        unsigned choices = 0;
        for (; table.tricks_left > 0; --table.tricks_left) {
            int place = table.trick_size;
            if (place == 0) play(table, place++, legal_leads(table), fractions[choices++ / 2]);
            const Lanes suit = table.trick[0].suit;
            const Hand led{suit == 0, suit == 1, suit == 2, suit == 3};
            for (; place < players; ++place) {
                play(table, place, legal_follows(table, place, led), fractions[choices++ / 2]);
            }
            gather_trick(table);
        }
        const Lanes taker =
            rules_->widow == WidowTrick::first ? table.first_trick_winner : table.leader;
        for (Seat seat = 0; seat < players; ++seat) {
            add_where(taker == each_lane(seat), table.taken[seat], table.widow);
        }
    }

private:
    HEARTLESS_INLINE Hand legal_leads(const Table& table) const {
        Hand legal = table.hands[0];
        legal[hearts] &= table.broken | is_empty(common(legal, must_lead_));
        if (!table.first_trick || rules_->opening == Opening::eldest) return legal;
        const Lanes held = legal[clubs];
        const Lanes openers = rules_->opening == Opening::lowest_club ? lowest_bit(held) : held;
        return preferring(legal, {openers});
    }

    HEARTLESS_INLINE Hand legal_follows(const Table& table, int place, const Hand& led) const {
        const Hand& hand = table.hands[place];
        const Mask is_void = is_empty(common(hand, led));
        const Hand legal = all_or_only(is_void, hand, led);
        if (!table.first_trick || rules_->first_trick_penalties) return legal;
        return all_or_only(~is_void | is_empty(common(hand, harmless_)), legal, harmless_);
    }

    HEARTLESS_INLINE static void play(Table& table, int place, const Hand& legal,
                                      Fraction& fraction) {
        Hand card;
        table.trick[place] = one_of(legal, std::min(table.tricks_left, suit_size), fraction, card);
        for (int suit = 0; suit < suit_count; ++suit) {
            table.hands[place][suit] ^= card[suit];
            table.on_table[suit] |= card[suit];
        }
    }

    // How many seats after the leader the winner sits.
    HEARTLESS_INLINE Lanes winning_place(const Table& table) const {
        const Mask has_joker = (table.on_table[hearts] & suit_bits(rules_->joker, hearts)) != 0;
        const Lanes suit = choose(has_joker, each_lane(hearts), table.trick[0].suit);
        Lanes best{};
        Lanes winner{};
        for (int place = 0; place < rules_->players; ++place) {
            const Lanes height = table.trick[place].bit & (table.trick[place].suit == suit);
            winner = choose(height > best, each_lane(place), winner);
            best = height > best ? height : best;
        }
        return winner;
    }

    HEARTLESS_INLINE void gather_trick(Table& table) const {
        give_lead(table, winning_place(table));
        const Hand cards = table.on_table;
        for (Seat seat = 0; seat < rules_->players; ++seat) {
            const Mask won = table.leader == each_lane(seat);
            add_where(won, table.taken[seat], cards);
            table.has_trick[seat] |= won;
        }
        if (table.first_trick) table.first_trick_winner = table.leader;
        table.broken |= ~is_empty(common(cards, breakers_));
        clear(table.on_table);
        table.trick_size = 0;
        table.first_trick = false;
    }

    HEARTLESS_INLINE void give_lead(Table& table, Lanes steps) const {
        switch (rules_->players) {
            case 3: return pass_lead<3>(table, steps);
            case 4: return pass_lead<4>(table, steps);
            case 5: return pass_lead<5>(table, steps);
            case 6: return pass_lead<6>(table, steps);
            default: return pass_lead<max_players>(table, steps);
        }
    }

    Hand harmless_;
    Hand must_lead_;  // With one of these in hand, unbroken hearts may not be led.
    Hand breakers_;
    const Rules* rules_;
};

}  // namespace heartless::HEARTLESS_LANES
