// Partition search in the real game: each proof records which comparisons of rank it relied on.
//
// A *boundary* lies just under a card, and cuts its suit in two. The boundaries of a proof part
// each suit into *blocks*, and the proof holds however the cards of a block are shuffled among its
// ranks:
//
//     spades   A  K | Q | 9  8  6  3       the proof holds whichever of West, North and South has
//     owner    W  N | E | S  W  W  N       the 9, the 8, the 6 or the 3, if West has two of them
//
// That is so because the same play is legal there, card for card, and each trick has the same
// winner: a boundary parts every winning card from the cards that it beats.
#pragma once

#include "solver/search/bounds.hpp"
#include "solver/search/card_node.hpp"

namespace heartless {

// A bound on what the side has yet to pay, and the cards with a boundary just under them.
struct Finding {
    int bound;
    Cards boundaries;
};

inline constexpr Cards every_boundary = ~Cards{0};

HEARTLESS_INLINE constexpr Cards up_to(Card card) { return 2 * bit(card) - 1; }

// Moves each boundary up to the next of `cards`, where it parts them in the same way.
HEARTLESS_INLINE constexpr Cards snapped_to(Cards cards, Cards boundaries) {
    return ((~cards + (boundaries & ~cards)) | boundaries) & cards;
}

// The cards of any suit that no boundary parts from `card`.
HEARTLESS_INLINE constexpr Cards block_of(Card card, Cards boundaries) {
    const Cards higher = boundaries & ~up_to(card);
    return (higher - 1) & ~higher & ~(bit(highest((boundaries & up_to(card)) | 1)) - 1);
}

// Adds the boundaries that a proof needs, and as few as it can.
class Partitioner {
public:
    // The proofs further up the tree already need the boundaries of `now`, so those are preferred.
    HEARTLESS_INLINE Partitioner(const SearchContext& context, const CardNode& now,
                                 Cards boundaries)
        : context_(&context), now_(&now), boundaries_(boundaries) {}

    Cards boundaries() const { return boundaries_; }

    // Keeps the winner of the full trick on the table over these `rivals`.
    HEARTLESS_INLINE void keep_winner(Cards rivals) {
        const Cards beaten = rivals & now_->on_table & all_of(now_->led) & ~bit(now_->best);
        if ((now_->on_table & context_->rules.joker) != 0) {
            boundaries_ |= now_->on_table;
        } else if (beaten != 0) {
            part(highest(beaten), now_->best);
        }
    }

    // A bound that settles `budget` as `outlook` does, from just one of its claims if it takes any.
    HEARTLESS_INLINE int keep_bound(const TrickNode& node, Tally left, const Outlook& outlook,
                                    int budget) {
        const Objective& objective = context_->objective;
        Outlook less;
        Range range{};
        const auto is_enough = [&](unsigned claims) {
            less.claims = outlook.claims & claims;
            range = bounds_of(objective, node, left, less);
            return range.settles(budget);
        };
        if (is_enough(0)) return range.bound_for(budget);

        // Every claim depends on which hearts are over the Joker.
        const Cards joker = now_->live & context_->rules.joker;
        boundaries_ |= joker | joker << 1;
        if (outlook.runners() != 0 && is_enough(SuitFacts::runners)) {
            keep_top_winners();
        } else if (outlook.safe() && is_enough(SuitFacts::safe)) {
            keep_ducks(objective.side, objective.opponents());
        } else if (outlook.no_exit() && is_enough(SuitFacts::no_exit)) {
            keep_ducks(objective.opponents(), objective.side);
        } else {
            less = outlook;  // It is the stoppers that settle it.
            less.claims = 0;
            range = bounds_of(objective, node, left, less);
            for (const SuitState* suit : node.suits)
                boundaries_ |=
                    all_of(suit->suit) & all_if((suit->facts.stopped & node.flags.sweepers) != 0);
        }
        return range.bound_for(budget);
    }

private:
    // Makes sure of a boundary between two cards. One that is needed anyway is best, and next one
    // that does not cut a run, since that would call for two more (runs.hpp).
    HEARTLESS_INLINE void part(Card low, Card high) {
        const Cards between = up_to(high) & ~up_to(low);
        if ((boundaries_ & between) != 0) return;
        if (const Cards needed = now_->boundaries & between; needed != 0) {
            boundaries_ |= bit(highest(needed));
            return;
        }
        const Cards unlike = (now_->live | now_->on_table) & ~context_->graph.like(high);
        boundaries_ |= 2 * bit(highest((unlike & between) | bit(low)));
    }

    // As forced_wins counts them: each seat's nth lowest card is under the leaders' nth lowest.
    HEARTLESS_INLINE void keep_ducks(Seats seats, Seats leaders) {
        for (const Suit suit : {clubs, diamonds, hearts, spades}) {
            const auto [leads, rounds] = cards_and_longest(leaders, suit);
            for (const Seat seat : Each(seats)) {
                Cards own = now_->hand(*context_, seat) & all_of(suit);
                Cards rest = leads;
                for (int round = 0; round < rounds && own != 0;
                     ++round, own &= own - 1, rest &= rest - 1)
                    part(lowest(own), lowest(rest));
            }
        }
    }

    HEARTLESS_INLINE void keep_top_winners() {
        const Seats others = all_seats(context_->objective.players) & ~seat_bit(now_->turn);
        for (const Suit suit : {clubs, diamonds, hearts, spades}) {
            const auto [beaten, rounds] = cards_and_longest(others, suit);
            Cards winners = now_->hand(*context_, now_->turn) & all_of(suit);
            while (count(winners) > rounds) winners &= winners - 1;
            if (winners != 0) part(highest(beaten), lowest(winners));
        }
    }

    HEARTLESS_INLINE std::pair<Cards, int> cards_and_longest(Seats seats, Suit suit) const {
        Cards cards = 0;
        int longest = 0;
        for (const Seat seat : Each(seats)) {
            const Cards own = now_->hand(*context_, seat) & all_of(suit);
            cards |= own;
            longest = std::max(longest, count(own));
        }
        return {cards, longest};
    }

    const SearchContext* context_;
    const CardNode* now_;
    Cards boundaries_;
};

}  // namespace heartless
