// The course of a deal: passing, then bidding, then the play. This is the one machine for the first
// two. A State, a row of a Batch and a bot's View each keep a Position and a Phase, and call it.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "game/deal.hpp"
#include "game/passing.hpp"
#include "game/position.hpp"

namespace heartless {

enum class Phase : std::uint8_t { passing, bidding, play, over };

// Each card is passed at most once and played at most once, and each seat bids at most once.
inline constexpr std::size_t most_moves = 52 + max_players + 52;

inline constexpr Moves both_bids = bit(no_bid) | bit(capot_bid);

// What stands in for the history of a position that is given without one.
struct Ending {
    Seat leader = 0;
    bool broken = true;
    PerSeat<Cards> taken{};

    bool operator==(const Ending&) const = default;
};

// How one deal comes to its first lead. It holds no hands, so many deals can share it.
struct Procedure {
    Seat dealer = 0;
    std::vector<PlannedPass>
        planned_passes;         // Passed a card at a time; the turn goes in this order.
    bool bidding = false;       // Capot is yet to be bid.
    std::optional<Seat> capot;  // Or this seat has bid it.
    std::optional<Ending> ending;

    bool operator==(const Procedure&) const = default;
};

// The steps below change `position`, whose `turn` is the seat to move, and return the new phase.

// Lays out the cards as dealt, before any move.
Phase begin_deal(const Rules& rules, const Procedure& procedure, const Deal& deal,
                 Position& position);

// Makes the last of `moves`, which are all the deal's moves so far. It is a legal bid, or a card
// of any seat that still owes one, whether or not it has the turn.
Phase pass_or_bid(const Rules& rules, const Procedure& procedure, const Deal& deal, Phase phase,
                  std::span<const Move> moves, Position& position);

// The parts of that, for a caller who sees only some of the passes. `given` has the cards of each
// pass, which have already left their givers' hands.
Phase finish_passing(const Rules& rules, const Procedure& procedure, std::span<const Cards> given,
                     Position& position);
Phase bid(const Rules& rules, const Procedure& procedure, Move move, Position& position);
Phase begin_play(const Rules& rules, const Procedure& procedure, Position& position);

// How many more cards `seat` has to pass, while the passing lasts.
int cards_owed(const Rules& rules, const Procedure& procedure, const Position& position, Seat seat);

// The first `size` of `moves` that are among `cards`, or as many as there are.
Cards first_among(const Rules& rules, std::span<const Move> moves, Cards cards, int size);

// Calls `action(pass, cards)` for every pass in turn, with the cards that `moves`, the deal's moves
// so far, have put in it. A card is passed by the seat that was dealt it, which fills its passes in
// their order.
template <typename Action>
void for_each_pass(const Rules& rules, const Procedure& procedure, const Deal& deal,
                   std::span<const Move> moves, const Action& action) {
    Cards given = 0;
    for (const PlannedPass& planned : procedure.planned_passes) {
        const Cards held = deal.hands[planned.from] & ~given;
        const auto next = moves.first(std::min<std::size_t>(planned.size, moves.size()));
        Moves in_turn = 0;
        for (const Move move : next) in_turn |= bit(move);
        Cards cards = rules.to_cards(in_turn);
        // Seats mostly pass in turn. If these cards are another's, the giver's must be looked for.
        if ((cards & ~held) == 0) {
            moves = moves.subspan(next.size());
        } else {
            cards = first_among(rules, moves, held, planned.size);
        }
        given |= cards;
        action(planned, cards);
    }
}

// The cards of `hand` that may be passed.
constexpr Cards passable(const Rules& rules, Cards hand) { return hand & ~rules.unpassable; }

// The cards that the seat to move may pass or play. It is not for the bidding.
constexpr Cards cards_to_choose_from(const Rules& rules, Phase phase, const Position& position) {
    return phase == Phase::passing ? passable(rules, position.hands[position.turn])
                                   : legal_cards(rules, position);
}

// Empty once the deal is over.
constexpr Moves legal_moves(const Rules& rules, Phase phase, const Position& position) {
    return phase == Phase::bidding ? both_bids
                                   : rules.to_moves(cards_to_choose_from(rules, phase, position));
}

}  // namespace heartless
