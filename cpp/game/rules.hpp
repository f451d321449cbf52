// The rules of one game as plain data. `make_rules` in games.hpp builds and validates them.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "game/cards.hpp"
#include "game/moves.hpp"
#include "game/passing.hpp"
#include "heartless/options.hpp"

namespace heartless {

inline constexpr int capot_points = 5;

// All that decides which cards may be played, and who takes them.
struct PlayRules {
    // The deal.
    int players = 0;
    Partners partners = Partners::none;  // Only four players have them.
    int hand_size = 0;
    int widow_size = 0;
    WidowTrick widow = WidowTrick::last;
    Cards pack = 0;
    Cards joker = 0;       // Empty in a pack without one.
    bool ace_high = true;  // If not, the aces sit in the slot.

    // The play.
    Opening opening = Opening::eldest;
    bool first_trick_penalties = true;
    Breaking breaking = Breaking::none;
    bool queen_forced = false;
    Cards breakers = 0;      // Playing one of these breaks hearts.
    Cards spared_queen = 0;  // Q♠, where a hand of it and unbroken hearts may lead a heart.

    bool operator==(const PlayRules&) const = default;
};

// What the cards and tricks that a seat takes are worth.
struct ScoreRules {
    std::array<std::int8_t, 64> value{};  // By card.
    Cards penalties = 0;                  // Worth more than zero.
    Cards rewards = 0;                    // Worth less than zero.
    Cards bonus_card = 0;                 // One of the rewards, or empty.
    Slam slam = Slam::none;               // Always `none` without penalty cards.
    int penalty_sum = 0;                  // A slam's maker is let off it.
    int slam_value = 0;                   // Zero without slams.
    int sun_value = 0;        // In place of that, and it may be less. Zero without a sun.
    bool grand_slam = false;  // Never set without a bonus card.
    bool sun = false;         // Never set without slams.
    int no_trick_bonus = 0;
    int first_trick_points = 0;
    int last_trick_points = 0;
    AllThree all_three = AllThree::add;
    int all_three_points = 0;  // On top of the first trick, the last and `all_three_card`.
    Cards all_three_card = 0;
    bool has_capot = false;  // Taking every trick is a feat, whether or not it may be bid.
    bool capot_bids = false;
    bool count_after_capot = false;

    bool operator==(const ScoreRules&) const = default;
};

// Its own fields bear on neither the play nor the score of a deal, so no hot path restates them.
struct Rules : PlayRules, ScoreRules {
    Cards left_out = 0;  // Of the 52 or 32, besides a 2♥ that the Joker replaces.
    Cards unpassable = 0;

    // The match.
    std::vector<Pass> passing;
    int usual_pass_size = 0;
    int target = 0;
    bool target_loses = false;  // If not, the lowest total wins.
    int length = 0;             // In deals; 0 for a match that is played to the target.
    int reset_to = 0;           // What a total on the target becomes; without the rule, the target.
    SlamChoice slam_choice = SlamChoice::fixed;

    bool operator==(const Rules&) const = default;

    // The seats that play together with `seat`: itself, and its partner if it has one.
    constexpr Seats side_of(Seat seat) const {
        return partners == Partners::none ? seat_bit(seat) : pair_of(seat);
    }

    // The seats that keep their tricks in one pile with `seat`, and so score as one.
    constexpr Seats pool_of(Seat seat) const {
        return partners == Partners::pooled ? pair_of(seat) : seat_bit(seat);
    }

    // Bids are dropped. A card that is not in the pack gives a bit that is not in the pack.
    constexpr Cards to_cards(Moves moves) const {
        Cards lanes = 0;
        for (int suit = 0; suit < suit_count; ++suit) {
            lanes |= ((moves >> (suit * suit_size)) & whole_suit) << (suit * lane_width);
        }
        const Cards joker_bit = contains(moves, joker_move) ? bit(joker_card) : 0;
        return rank_aces((lanes & below_slot) | ((lanes & ~below_slot) << 1) | joker_bit);
    }

    constexpr Moves to_moves(Cards cards) const {
        cards = rank_aces(cards);
        const Cards lanes = (cards & below_slot) | ((cards & ~below_slot & ~all_of(slot)) >> 1);
        Moves moves = contains(cards, joker_card) ? bit(joker_move) : 0;
        for (int suit = 0; suit < suit_count; ++suit) {
            moves |= ((lanes >> (suit * lane_width)) & whole_suit) << (suit * suit_size);
        }
        return moves;
    }

    // `move` is not a bid.
    constexpr Card to_card(Move move) const { return lowest(to_cards(bit(move))); }
    constexpr Move to_move(Card card) const { return lowest(to_moves(bit(card))); }

private:
    static constexpr Cards whole_suit = bit(suit_size) - 1;
    static constexpr Cards below_slot = all_of(slot) - all_of(two);

    // Swaps the aces with the slot where aces are low, and so undoes itself.
    constexpr Cards rank_aces(Cards cards) const {
        if (ace_high) return cards;
        const Cards differing = (cards ^ (cards >> (ace - slot))) & all_of(slot);
        return cards ^ differing ^ (differing << (ace - slot));
    }
};

// `to_card` as a table, for hot loops. A bid, or a card that the pack lacks, is no hand's card.
constexpr std::array<Card, move_count> cards_of_moves(const Rules& rules) {
    std::array<Card, move_count> cards{};
    cards.fill(highest(~Cards{0}));
    for (const Move move : Each(rules.to_moves(rules.pack))) cards[move] = rules.to_card(move);
    return cards;
}

struct AnyField {
    template <typename T>
    operator T() const;
};

// How many fields an aggregate has: the most initialisers that it takes. Code that restates the
// play or the score asserts the count of that part, so a new field stops the build there until it
// is handled.
template <typename Aggregate, typename... Fields>
constexpr int field_count() {
    if constexpr (requires { Aggregate{Fields()..., AnyField()}; }) {
        return field_count<Aggregate, Fields..., AnyField>();
    }
    return sizeof...(Fields);
}

static_assert(field_count<Rules>() == 2 + 9,
              "a field that bears on the play or the score belongs in PlayRules or ScoreRules");

}  // namespace heartless
