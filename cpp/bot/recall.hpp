// From what a seat sees to the state that the policy reads.
#pragma once

#include "bot/rollout_state.hpp"
#include "game/sight.hpp"
#include "platform/isa.hpp"

namespace heartless::bot {

// Tells all seats who has the penalty cards of the tricks that an ending leaves out.
HEARTLESS_INLINE void announce_taken(const Rules& rules, const Worths& worths,
                                     const PerSeat<Cards>& taken, RolloutState& state) {
    state.takers = 0;
    state.taken_worth = 0;
    for (Seat seat = 0; seat < rules.players; ++seat) {
        for (const Card card : Each(taken[seat] & rules.penalties)) {
            state.takers |= seat_bit(seat);
            state.taken_worth += worths.card[card];
        }
    }
}

// The state at the first lead, but for the hands.
HEARTLESS_INLINE RolloutState before_the_play(const Rules& rules, const Worths& worths,
                                              const Sight& sight) {
    RolloutState state{.position = {.leader = sight.first_leader, .turn = sight.first_leader},
                       .live = rules.pack};
    if (const auto& ending = sight.procedure->ending) {
        state.live = sight.unseen | sight.hand();
        for (const Cards played : sight.played) state.live |= played;
        announce_taken(rules, worths, ending->taken, state);
        // Nobody can make a slam once a penalty card is gone that no seat is said to have taken.
        Cards unplaced = rules.penalties & ~state.live;
        for (const Cards taken : ending->taken) unplaced &= ~taken;
        if (unplaced != 0) state.takers = all_seats(rules.players);
    }
    announce_passes(rules, sight.procedure->planned_passes, state);
    KnownPass& own = state.known_passes[sight.seat];
    for (Seat other = 0; other < rules.players; ++other) {
        own.given |= sight.passed_to[other];
        own.received |= sight.received_from[other];
        state.known_passes[other].given |= sight.received_from[other];
        state.known_passes[other].received |= sight.passed_to[other];
    }
    return state;
}

// What the seat remembers, with the other hands empty. `before_play(state, card)` is told of each
// card in turn, with a state whose hands mean nothing.
template <typename BeforePlay>
HEARTLESS_INLINE RolloutState recalled(const Rules& rules, const Worths& worths, const Sight& sight,
                                       const BeforePlay& before_play) {
    RolloutState state = before_the_play(rules, worths, sight);
    for (const Move move : sight.plays) {
        const Card card = worths.card_of_move[move];
        before_play(state, card);
        play(rules, worths, state, card);
    }
    state.position = sight.position;
    if (sight.phase == Phase::passing) {
        state.owed = cards_owed(rules, *sight.procedure, sight.position, sight.seat);
    }
    // A player may remember voids that the plays do not show.
    for (const int known : Each(sight.voids)) {
        state.voids[known % suit_count] |= seat_bit(known / suit_count);
    }
    return state;
}

}  // namespace heartless::bot
