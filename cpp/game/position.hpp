// The play of the cards: what is legal, who takes a trick, and what playing a card changes.
#pragma once

#include <cstdint>
#include <type_traits>

#include "game/cards.hpp"
#include "game/rules.hpp"
#include "game/seats.hpp"

namespace heartless {

// Everything that the rest of the play and the score depend on. To undo a card, keep a copy.
struct Position {
    PerSeat<Cards> hands{};
    PerSeat<Cards> taken{};  // With the widow, once it is won.
    Cards widow = 0;         // Empty once it is won.
    Cards on_table = 0;      // The cards of `trick`.
    PerSeat<Card> trick{};   // In the order played.
    std::uint8_t trick_size = 0;
    Seat leader = 0;  // Once the deal is over, the winner of the last trick.
    Seat turn = 0;
    int tricks_played = 0;              // In an ending, since it began.
    Seats trick_winners = 0;            // In an ending, everyone.
    Seat first_trick_winner = no_seat;  // In an ending, nobody.
    Seat capot = no_seat;               // The bidder.
    bool broken = false;                // Hearts may be led; always so if they need no breaking.
    bool ending = false;                // Given without its history.

    bool operator==(const Position&) const = default;
};

static_assert(std::is_trivially_copyable_v<Position>);

constexpr bool is_over(const Position& position) { return position.hands[position.turn] == 0; }

constexpr bool is_first_trick(const Position& position) {
    return position.tricks_played == 0 && !position.ending;
}

constexpr Cards cards_in_hands(const Position& position) {
    Cards cards = 0;
    for (const Cards hand : position.hands) cards |= hand;
    return cards;
}

// The club whose holder opens the play. Empty if the eldest opens, as it also does when every
// club lies in the widow.
constexpr Cards opening_club(const Rules& rules, Cards dealt) {
    const Cards dealt_clubs = dealt & all_of(clubs);
    return rules.opening == Opening::eldest || dealt_clubs == 0 ? 0 : bit(lowest(dealt_clubs));
}

constexpr Seat opening_leader(const Rules& rules, const PerSeat<Cards>& hands, Seat dealer) {
    Cards dealt = 0;
    for (const Cards hand : hands) dealt |= hand;
    const Cards club = opening_club(rules, dealt);
    for (Seat seat = 0; seat < rules.players; ++seat) {
        if ((hands[seat] & club) != 0) return seat;
    }
    return seat_after(dealer, rules.players);
}

// Every card or none. It stands in for branches that a processor could not predict.
constexpr Cards all_if(bool condition) { return Cards{0} - (condition ? 1 : 0); }

constexpr Cards legal_leads(const Rules& rules, Cards hand, bool broken) {
    const Cards others = hand & ~all_of(hearts);
    return others | (hand & all_if(broken)) | (hand & all_if((others & ~rules.spared_queen) == 0));
}

// `hand` is the opening leader's, so it holds the lowest club dealt if it holds any.
constexpr Cards legal_opening_leads(const Rules& rules, Cards hand, bool broken) {
    const Cards club = opening_club(rules, hand);
    if (club == 0) return legal_leads(rules, hand, broken);
    return rules.opening == Opening::lowest_club ? club : hand & all_of(clubs);
}

constexpr Cards legal_follows(const Rules& rules, Cards hand, Suit led, bool first_trick) {
    const Cards following = hand & all_of(led);
    const Cards harmless = hand & ~rules.penalties;
    const Cards discards =
        first_trick && !rules.first_trick_penalties && harmless != 0 ? harmless : hand;
    return following | (discards & all_if(following == 0));
}

// Empty once the deal is over.
constexpr Cards legal_cards(const Rules& rules, const Position& position) {
    const Cards hand = position.hands[position.turn];
    if (position.trick_size > 0) {
        return legal_follows(rules, hand, suit_of(position.trick[0]), is_first_trick(position));
    }
    return is_first_trick(position) ? legal_opening_leads(rules, hand, position.broken)
                                    : legal_leads(rules, hand, position.broken);
}

// The Joker hands any trick that it is in to the highest heart there.
constexpr Card winning_card(const Rules& rules, Cards trick, Suit led) {
    return highest(trick & all_of((trick & rules.joker) != 0 ? hearts : led));
}

// The seat that is winning the trick, which holds at least one card.
constexpr Seat trick_winner(const Rules& rules, const Position& position) {
    const Card winner = winning_card(rules, position.on_table, suit_of(position.trick[0]));
    int place = 0;
    for (int later = 1; later < position.trick_size; ++later) {
        place += later * (position.trick[later] == winner ? 1 : 0);
    }
    return seat_after(position.leader, rules.players, place);
}

// Gives a full trick, and the widow if it is due, to the winner.
constexpr void gather_trick(const Rules& rules, Position& position) {
    const Seat winner = trick_winner(rules, position);
    position.taken[winner] |= position.on_table;
    if (rules.widow == WidowTrick::first || position.hands[winner] == 0) {
        position.taken[winner] |= position.widow;
        position.widow = 0;
    }
    if (is_first_trick(position)) position.first_trick_winner = winner;
    position.trick_winners |= seat_bit(winner);
    ++position.tricks_played;
    position.on_table = 0;
    position.trick = {};
    position.trick_size = 0;
    position.leader = position.turn = winner;
}

// `card` is one of `legal_cards`.
constexpr void play(const Rules& rules, Position& position, Card card) {
    position.hands[position.turn] ^= bit(card);
    position.on_table |= bit(card);
    position.trick[position.trick_size++] = card;
    position.broken |= contains(rules.breakers, card);
    position.turn = seat_after(position.turn, rules.players);
    if (position.trick_size == rules.players) gather_trick(rules, position);
}

constexpr Position after(const Rules& rules, Position position, Card card) {
    play(rules, position, card);
    return position;
}

}  // namespace heartless
