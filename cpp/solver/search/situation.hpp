// A position of the real game, at any point of a trick.
#pragma once

#include <cstdint>

#include "solver/search/frame.hpp"

namespace heartless {

// Seats are the objective's, and a seat's hand is its live cards in the frame.
struct Situation {
    Cards live = 0;
    Cards on_table = 0;
    Load load;          // Of the cards on the table.
    Standing standing;  // As the trick began.
    Suit led = clubs;
    Card best = 0;            // The card that is winning,
    std::uint8_t winner = 0;  // and who played it.
    std::uint8_t turn = 0;
    std::uint8_t played = 0;  // To this trick.
    std::uint8_t tricks = 0;  // Left, this one included.
    std::uint8_t best_heart_seat = 0;

    HEARTLESS_INLINE Cards hand(const Frame& frame, Seat seat) const {
        return frame.hands[seat] & live;
    }

    HEARTLESS_INLINE Cards legal_cards(const Frame& frame) const {
        const Cards own = hand(frame, turn);
        const bool first = frame.is_first(tricks);
        if (played != 0) return legal_follows(frame.rules, own, led, first);
        return first ? legal_opening_leads(frame.rules, own, standing.broken)
                     : legal_leads(frame.rules, own, standing.broken);
    }

    // A full trick stays on the table.
    HEARTLESS_INLINE Situation after(const Frame& frame, Card card) const {
        Situation next = *this;
        next.live &= ~bit(card);
        next.on_table |= bit(card);
        next.load += frame.objective.card[card];
        if (next.played++ == 0) next.led = suit_of(card);
        if (suit_of(card) == hearts && (on_table & all_of(hearts)) < bit(card)) {
            next.best_heart_seat = turn;
        }
        next.best = winning_card(frame.rules, next.on_table, next.led);
        if (next.best != best || played == 0)
            next.winner = next.best == card ? turn : best_heart_seat;
        next.turn = static_cast<std::uint8_t>(seat_after(turn, frame.objective.players));
        return next;
    }

    // The suits as they were when the trick began, as far as the frame knows them.
    HEARTLESS_INLINE Spot spot(Frame& frame) const {
        const Cards cards = live | on_table;
        const int players = frame.objective.players;
        return {{frame.graph.real(clubs, cards), frame.graph.real(diamonds, cards),
                 frame.graph.real(hearts, cards), frame.graph.real(spades, cards)},
                standing,
                static_cast<std::uint8_t>(seat_bit(seat_after(turn, players, players - played))),
                tricks};
    }
};

}  // namespace heartless
