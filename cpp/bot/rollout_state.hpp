// The state of a rollout: a position, with what every player remembers of the play.
#pragma once

#include <array>
#include <cstdint>

#include "game/position.hpp"

namespace heartless::bot {

// Values on one scale for every game, so that one policy serves them all.
struct Worths {
    explicit Worths(const Rules& rules);

    // What all the points at stake come to: in Hearts, a heart is worth 4.
    static constexpr int whole = 104;

    std::array<std::int8_t, 64> card{};
    int first_trick = 0;
    int last_trick = 0;
    Cards heavy = 0;  // The penalty cards that are worth a seventh of the whole or more.
    std::array<Cards, 64> same_value{};
};

struct RolloutState {
    Position position;
    Cards live = 0;  // Not yet played, so with any widow.
    std::array<Seats, suit_count> voids{};
    Seats takers = 0;  // Of penalty cards, as far as all can see.
    int trick_worth = 0;
    int taken_worth = 0;  // Of the penalty cards in finished tricks.
    int owed = 0;         // While passing, how many more cards the seat to move must choose.
    Seats sweepers = 0;   // The seats that go for a slam or a capot while they still can.
};

constexpr void play(const Rules& rules, const Worths& worths, RolloutState& state, Card card) {
    Position& position = state.position;
    if (position.trick_size > 0) {
        const Suit led = suit_of(position.trick[0]);
        state.voids[led] |= Seats{suit_of(card) != led} << position.turn;
    }
    const Cards trick = position.on_table | bit(card);
    state.live &= ~bit(card);
    state.trick_worth += worths.card[card];
    heartless::play(rules, position, card);
    if (position.trick_size > 0) return;
    if ((trick & rules.penalties) != 0) {
        state.takers |= seat_bit(position.leader);
        state.taken_worth += state.trick_worth;
    }
    state.trick_worth = 0;
}

// Whether `seat` can still make a slam, or the capot that it has bid.
constexpr bool may_sweep(const Rules& rules, const RolloutState& state, Seat seat) {
    const Seats others = ~rules.pool_of(seat);
    if (state.position.capot == seat) return (state.position.trick_winners & others) == 0;
    return rules.slam != Slam::none && (state.takers & others) == 0;
}

// Of each run of `cards` that count the same and have no other live card between them, the lowest.
constexpr Cards distinct(const Worths& worths, const RolloutState& state, Cards cards) {
    const Cards standing = state.live | state.position.on_table;
    Cards kept = cards;
    for (const Card card : Each(cards)) {
        const Cards higher = standing & all_of(suit_of(card)) & ~(bit(card) * 2 - 1);
        kept &= ~(higher & (0 - higher) & worths.same_value[card]);
    }
    return kept;
}

// The card of `distinct` that is equal to `card`.
constexpr Card stand_in(Cards kept, Card card) { return highest(kept & (bit(card) * 2 - 1)); }

}  // namespace heartless::bot
