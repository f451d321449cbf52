// The state of a rollout: a position, with what every player remembers of the play.
#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "bot/opponent_model.hpp"
#include "bot/stakes.hpp"
#include "game/passing.hpp"
#include "game/score_bounds.hpp"

namespace heartless::bot {

// Values on one scale for every game, so that one policy serves them all.
struct Worths {
    explicit Worths(const Rules& rules);

    // What all the points at stake come to: in Hearts, a heart is worth 4.
    static constexpr int whole = 104;

    std::array<std::int16_t, 64> card{};
    int first_trick = 0;
    int last_trick = 0;
    Cards heavy = 0;   // The penalty cards that are worth a seventh of the whole or more.
    Cards feared = 0;  // The worst of those, if there are any.
    std::array<Cards, 64> same_value{};
    std::array<Card, move_count> card_of_move;
};

// Where another seat sits. With more than four players, all but the neighbours are `across`.
enum class Way : std::uint8_t { none, left, across, right, several };

constexpr Way way_to(Seat from, Seat to, int players) {
    if (to == seat_after(from, players)) return Way::left;
    return from == seat_after(to, players) ? Way::right : Way::across;
}

// What one seat knows of the passing.
struct KnownPass {
    static constexpr int seat_bits = 3;

    // Who gets the next card, while the seat owes so many.
    constexpr Seat receiver(int owed) const {
        return static_cast<Seat>(queue >> (seat_bits * (owed - 1))) & ((1 << seat_bits) - 1);
    }

    Cards given = 0;
    Cards received = 0;
    std::uint64_t queue = 0;  // The receiver of each card, with the last in the lowest bits.
    int size = 0;
    Seats receivers = 0;
    Way to = Way::none;
    Way from = Way::none;
};

// What everyone has seen a seat do that hints at a slam.
struct Conduct {
    std::uint8_t tricks = 0;
    std::uint8_t high_leads = 0;
    std::uint8_t low_discards = 0;
};

// What everyone has seen that hints at where the cards lie.
struct Signs {
    std::array<Seats, suit_count> throwers{};  // Seats discard from their short suits.
    std::array<Seats, suit_count> leaders{};
    Seats cleared = 0;  // These let a chance go by to be rid of the feared card.
};

struct RolloutState {
    Position position;
    Cards live = 0;    // Not yet played, so with any widow.
    Cards cashed = 0;  // Those of the tricks that were won by their own leader.
    std::array<Seats, suit_count> voids{};
    Signs signs{};
    Seats takers = 0;  // Of penalty cards, as far as all can see.
    int trick_worth = 0;
    int taken_worth = 0;      // Of the penalty cards in finished tricks.
    int owed = 0;             // While passing, how many more cards the seat to move must choose.
    Seats moon_attempts = 0;  // The seats that would give much for a slam, while they can make one.
    SeatStyles styles{};
    PerSeat<Stakes> stakes{};
    PerSeat<KnownPass> known_passes{};
    PerSeat<Conduct> conduct{};
};

// Tells each seat which ways its cards go and come.
void announce_passes(const Rules& rules, std::span<const PlannedPass> planned_passes,
                     RolloutState& state);

// The seat to move, which owes a card, sets `card` aside for its next receiver.
constexpr void give(RolloutState& state, Card card) {
    state.position.hands[state.position.turn] ^= bit(card);
    KnownPass& pass = state.known_passes[state.position.turn];
    pass.given |= bit(card);
    state.known_passes[pass.receiver(state.owed--)].received |= bit(card);
}

// Once every seat has given, the cards that each is to receive arrive.
constexpr void deliver(RolloutState& state) {
    for (Seat seat = 0; seat < max_players; ++seat) {
        state.position.hands[seat] |= state.known_passes[seat].received;
    }
}

constexpr Cards cards_below(Card card) { return all_of(suit_of(card)) & (bit(card) - 1); }
constexpr Cards cards_above(Card card) { return all_of(suit_of(card)) & ~(bit(card) * 2 - 1); }

constexpr void note_conduct(const Rules& rules, RolloutState& state, Card card) {
    const Position& position = state.position;
    Conduct& conduct = state.conduct[position.turn];
    const int above = count(state.live & cards_above(card));
    if (position.trick_size == 0) {
        conduct.high_leads += above < 2 && count(state.live & cards_below(card)) > above;
    } else if (const Suit led = suit_of(position.trick[0]); suit_of(card) != led) {
        state.voids[led] |= seat_bit(position.turn);
        conduct.low_discards +=
            !contains(rules.penalties, card) && count(state.live & cards_below(card)) < above;
    }
}

constexpr void note_signs(const Rules& rules, const Worths& worths, RolloutState& state,
                          Card card) {
    const Position& position = state.position;
    const Seats seat = seat_bit(position.turn);
    if (position.trick_size == 0) {
        state.signs.leaders[suit_of(card)] |= seat;
        return;
    }
    const Suit led = suit_of(position.trick[0]);
    const bool discards = suit_of(card) != led;
    if (discards) state.signs.throwers[suit_of(card)] |= seat;
    const Cards feared = worths.feared & state.live;
    const bool could_drop =
        discards ? !is_first_trick(position) || rules.first_trick_penalties
                 : (feared & all_of(led)) != 0 && (position.on_table & all_of(led)) > feared;
    // A seat would keep it rather than give it to its partner.
    if (could_drop && feared != 0 &&
        !has_seat(rules.side_of(position.turn), trick_winner(rules, position))) {
        state.signs.cleared |= seat;
    }
}

constexpr void play(const Rules& rules, const Worths& worths, RolloutState& state, Card card) {
    Position& position = state.position;
    note_conduct(rules, state, card);
    note_signs(rules, worths, state, card);
    const Cards trick = position.on_table | bit(card);
    const Seat leader = position.leader;
    state.live &= ~bit(card);
    state.trick_worth += worths.card[card];
    heartless::play(rules, position, card);
    if (position.trick_size > 0) return;
    ++state.conduct[position.leader].tricks;
    state.cashed |= trick & all_if(position.leader == leader);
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

// Whether the play that is left cannot change a score, by a test that is quick and errs towards no.
constexpr bool is_settled(const Rules& rules, const Position& position, Cards live) {
    // Advice tells who takes the queen even where she does not count.
    const Cards counting = rules.penalties | rules.rewards | bit(queen_of_spades);
    if (((live | position.on_table) & counting & rules.pack) != 0) return is_over(position);
    return !tricks_count(rules, position) || is_over(position);
}

// Of each run of `cards` that count the same and have no other `standing` card between them, the
// lowest.
constexpr Cards distinct(const Worths& worths, Cards standing, Cards cards) {
    Cards kept = cards;
    for (const Card card : Each(cards)) {
        const Cards higher = standing & cards_above(card);
        kept &= ~(higher & (0 - higher) & worths.same_value[card]);
    }
    return kept;
}

// The card of `distinct` that is equal to `card`.
constexpr Card stand_in(Cards kept, Card card) { return highest(kept & (bit(card) * 2 - 1)); }

}  // namespace heartless::bot
