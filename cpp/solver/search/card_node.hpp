// A search node of the real game, before any card of a trick.
#pragma once

#include <cstdint>

#include "solver/search/context.hpp"

namespace heartless {

// Seats are the objective's, and a seat's hand is its live cards in the context.
struct CardNode {
    Cards live = 0;
    Cards on_table = 0;
    Cards boundaries = 0;  // That the moves which failed on the way here need: see partition.hpp.
    Tally tally;           // Of the cards on the table.
    NodeFlags flags;       // As the trick began.
    Suit led = clubs;
    Card best = 0;            // The card that is winning,
    std::uint8_t winner = 0;  // and who played it.
    std::uint8_t turn = 0;
    std::uint8_t played = 0;  // To this trick.
    std::uint8_t tricks = 0;  // Left, this one included.
    std::uint8_t best_heart_seat = 0;

    HEARTLESS_INLINE Cards hand(const SearchContext& context, Seat seat) const {
        return context.hands[seat] & live;
    }

    HEARTLESS_INLINE Cards legal_cards(const SearchContext& context) const {
        const Cards own = hand(context, turn);
        const bool first = context.is_first(tricks);
        if (played != 0) return legal_follows(context.rules, own, led, first);
        return first ? legal_opening_leads(context.rules, own, flags.broken)
                     : legal_leads(context.rules, own, flags.broken);
    }

    // A full trick stays on the table.
    HEARTLESS_INLINE CardNode after(const SearchContext& context, Card card) const {
        CardNode next = *this;
        next.live &= ~bit(card);
        next.on_table |= bit(card);
        next.tally += context.objective.card[card];
        if (next.played++ == 0) next.led = suit_of(card);
        if (suit_of(card) == hearts && (on_table & all_of(hearts)) < bit(card)) {
            next.best_heart_seat = turn;
        }
        next.best = winning_card(context.rules, next.on_table, next.led);
        if (next.best != best || played == 0)
            next.winner = next.best == card ? turn : best_heart_seat;
        next.turn = static_cast<std::uint8_t>(seat_after(turn, context.objective.players));
        return next;
    }

    // The suits as they were when the trick began, as far as the context knows them.
    HEARTLESS_INLINE TrickNode start_of_trick(SearchContext& context) const {
        const Cards cards = live | on_table;
        const int players = context.objective.players;
        return {{context.graph.real(clubs, cards), context.graph.real(diamonds, cards),
                 context.graph.real(hearts, cards), context.graph.real(spades, cards)},
                flags,
                static_cast<std::uint8_t>(seat_bit(seat_after(turn, players, players - played))),
                tricks};
    }
};

}  // namespace heartless
