// Every question, in every game, as one kind of number for the search to keep low.
#pragma once

#include <array>
#include <cstdint>

#include "game/position.hpp"
#include "solver/tally.hpp"

namespace heartless {

// Seat 0, which is the whole side wherever the relaxed game is played.
inline constexpr Seats us = 1;

// The part of a search node that is not cards: what the past tricks mean for the final payoff.
struct NodeFlags {
    std::uint8_t sweepers = 0;   // Seats that may yet take every token.
    std::uint8_t grand = 0;      // Those of them that may yet have the bonus card too,
    std::uint8_t sun = 0;        // and those that may yet win every trick.
    std::uint8_t trickless = 0;  // Seats of the side that may yet get the no-trick bonus.
    bool broken = false;

    // `winners` is one seat, a pooled pair, or several seats that are alike in these flags.
    constexpr NodeFlags after(Tally trick, Seats winners) const {
        const Seats still_sweeping = trick.tokens() != 0 ? sweepers & winners : sweepers;
        const Seats still_grand = trick.has_bonus() ? grand & winners : grand;
        return {static_cast<std::uint8_t>(still_sweeping),
                static_cast<std::uint8_t>(still_grand & still_sweeping),
                static_cast<std::uint8_t>(sun & winners),
                static_cast<std::uint8_t>(trickless & ~winners), broken || trick.breaks_hearts()};
    }
};

// The side pays the points in the tricks that it takes, and a payoff at the end. The payoff depends
// on whether one seat has made a *sweep*, by taking every *token*: the penalty cards for a slam,
// the tricks for capot, or the three scoring events of Slobberhannes. A pooled pair sweeps as one.
//
// Seats here are turned so that seat 0 belongs to the side.
struct Objective {
    int players = 0;
    Seats side = 0;
    Seats helpers = 0;    // Seats of the side whose tricks cost it nothing.
    bool pooled = false;  // The side is a pair that keeps its tricks together, as the others do.

    std::array<Tally, 64> card{};
    Tally first_trick;  // What these tricks carry besides their cards.
    Tally last_trick;
    Tally every_trick;

    int no_sweep = 0;  // The payoffs.
    int our_sweep = 0;
    int their_sweep = 0;
    int grand_extra = 0;     // On top, for a sweep with the bonus card.
    int our_sun = 0;         // On top, for a sweep with every trick. Both may have either sign,
    int their_sun = 0;       // but their sweep costs us more than none, with the sun or without.
    int no_trick_bonus = 0;  // Taken off for each trickless seat.
    int least_spared = 0;    // If the side can still sweep but does not, as it must lose a token.
    bool sweep_cancels_bonus = false;
    bool sweep_takes_every_penalty = true;

    // For move ordering.
    int unit = 1;              // A usual penalty.
    bool has_rewards = false;  // Whether any card counts less than nothing.

    bool operator==(const Objective&) const = default;

    constexpr bool is_ours(Seats seats) const { return (seats & side) != 0; }
    constexpr Seats opponents() const { return all_seats(players) & ~side; }
    constexpr bool is_one_seat() const { return side == us; }
    constexpr bool pays_for(Seat seat) const { return has_seat(side & ~helpers, seat); }
    constexpr Seats pool_of(Seat seat) const { return pooled ? pair_of(seat) : seat_bit(seat); }

    // Whether the result is the same whichever of `allies` takes a trick, but for who leads next.
    constexpr bool are_alike(Seats allies, NodeFlags flags) const {
        return pooled || ((flags.sweepers | flags.trickless | helpers) & allies) == 0;
    }

    constexpr int bonus_for(Seats trickless) const {
        return trickless == 0 ? 0 : no_trick_bonus * count(trickless);
    }

    // The flags without an opponent's sun, if that would cost us less than its plain sweep. No
    // payoff falls by that, so an upper bound for these flags holds for the true ones. It serves
    // the bounds that let the opponents keep whatever any of them might.
    constexpr NodeFlags at_worst(NodeFlags flags) const {
        if (their_sun < 0) flags.sun &= static_cast<std::uint8_t>(side);
        return flags;
    }

    // For a deal that is over.
    constexpr int payoff(NodeFlags end) const {
        if (end.sweepers == 0) return no_sweep - bonus_for(end.trickless);
        const bool sun = end.sun != 0;
        return (is_ours(end.sweepers) ? our_sweep + (sun ? our_sun : 0)
                                      : their_sweep + (sun ? their_sun : 0)) +
               (end.grand != 0 ? grand_extra : 0) -
               (sweep_cancels_bonus ? 0 : bonus_for(end.trickless));
    }

    constexpr Tally tally_of(Cards cards) const {
        Tally tally;
        for (const Card each : Each(cards)) tally += card[each];
        return tally;
    }
};

// A question about one position.
struct Task {
    Objective objective;
    NodeFlags flags;
    int paid = 0;  // By the side, for the tricks that are over.
};

// The seat that an objective for `side` calls 0.
constexpr Seat anchor_of(Seats side) { return lowest(side); }

constexpr Seat turned(Seat seat, Seats side, int players) {
    return seat_after(seat, players, players - anchor_of(side));
}

// The sum of the side's final scores.
Task score_task(const Rules& rules, const Position& position, Seats side);

// These three are for `rules.side_of(seat)`, since a partner helps. With pooled partners, what they
// say of `seat` is about the pair.

// 0 if `seat` makes a slam, or takes every trick where the rules have capot; otherwise 1.
Task slam_task(const Rules& rules, const Position& position, Seat seat);

// 0 if `seat` wins every trick that is left; otherwise 1.
Task rest_task(const Rules& rules, const Position& position, Seat seat);

// How many of `cards` the seat ends with.
Task avoid_task(const Rules& rules, const Position& position, Seat seat, Cards cards);

}  // namespace heartless
