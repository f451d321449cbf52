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

// Numbers the live cards of each suit from its lowest, as a bit in the suit's lane. The table holds
// boundaries in that form, which means the same in alike positions.
//
// A card moves down by the number of dead cards under it: by 1, 2, 4 and 8, where that number has
// those bits. This is `pext` and `pdep` for all four lanes, which are slow on some processors.
class Numbering {
public:
    HEARTLESS_INLINE explicit Numbering(Cards live) : live_(live) {
        Cards dead = shifted_up(~live, 1);
        for (int step = 0; step < steps; ++step) {
            Cards odd = dead;  // Where the dead cards so far are odd in number.
            for (int span = 1; span < lane_width; span *= 2) odd ^= shifted_up(odd, span);
            movers_[step] = live & odd;
            live = (live & ~odd) | movers_[step] >> (1 << step);
            dead &= ~odd;  // Every second one, for the next bit.
        }
    }

    HEARTLESS_INLINE std::uint64_t numbers_of(Cards cards) const {
        for (int step = 0; step < steps; ++step)
            cards = (cards & ~movers_[step]) | (cards & movers_[step]) >> (1 << step);
        return cards;
    }

    HEARTLESS_INLINE Cards cards_of(std::uint64_t numbers) const {
        for (int step = steps - 1; step >= 0; --step)
            numbers = (numbers & ~movers_[step]) | (numbers << (1 << step) & movers_[step]);
        return numbers & live_;
    }

private:
    static constexpr int steps = 4;

    // Within each lane.
    HEARTLESS_INLINE static constexpr Cards shifted_up(Cards cards, int places) {
        return cards << places & ~(0x0001'0001'0001'0001U * ((1U << places) - 1));
    }

    Cards live_;
    std::array<Cards, steps> movers_{};
};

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
        if (outlook.runners() != 0 && is_enough(Facts::runners)) {
            keep_top_winners();
        } else if (outlook.safe() && is_enough(Facts::safe)) {
            keep_ducks(objective.side, objective.opponents());
        } else if (outlook.no_exit() && is_enough(Facts::no_exit)) {
            keep_ducks(objective.opponents(), objective.side);
        } else {
            less = outlook;
            is_enough(0);
            for (const SuitState* suit : node.suits)
                boundaries_ |=
                    all_of(suit->suit) & all_if((suit->facts.stopped & node.flags.sweepers) != 0);
        }
        return range.bound_for(budget);
    }

private:
    // A boundary between two cards that touch would call for two more: see Runs.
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

// The legal cards of a seat, in *runs* of cards that are interchangeable: they are of one kind, and
// no card between them is live or may still take this trick. Only the highest of each is tried.
class Runs {
public:
    HEARTLESS_INLINE Runs(const SearchContext& context, const CardNode& now)
        : context_(&context), legal_(now.legal_cards(context)), heads_(legal_) {
        if (!context.cuts.equivalent_cards) return;
        const Cards captors = context.rules.joker != 0 ? now.on_table & all_of(hearts) : 0;
        const Cards ranked = now.live | captors | (now.played != 0 ? bit(now.best) : 0);
        for (const Card card : Each(legal_ & (legal_ - 1))) {
            const Card next = highest(ranked & (bit(card) - 1));
            heads_ &= ~(bit(next) & context.graph.like(card));
        }
    }

    Cards heads() const { return heads_; }

    // `head` has failed, and these `boundaries` show it. Its whole run fails with it, and so does
    // any other run of the kind with a card in its block. Returns their heads.
    //
    // A run with a boundary inside needs one at each end too, or a shuffle could break it up.
    HEARTLESS_INLINE Cards fail_with(Card head, Cards& boundaries) const {
        Cards failed = 0;
        Cards ends = 0;
        const Cards alike = legal_ & context_->graph.like(head);
        for (Cards rest = alike & block_of(head, boundaries); rest != 0;) {
            const Card top = lowest(heads_ & ~(bit(lowest(rest)) - 1));
            const Cards lower_heads = heads_ & (bit(top) - 1);
            const Card bottom =
                lowest(lower_heads == 0 ? alike : alike & ~up_to(highest(lower_heads)));
            const bool is_cut = (boundaries & up_to(top) & ~up_to(bottom)) != 0;
            rest &= ~up_to(top);
            ends |= (bit(bottom) | 2 * bit(top)) & all_if(is_cut);
            failed |= bit(top);
        }
        boundaries |= ends;
        return failed;
    }

private:
    const SearchContext* context_;
    Cards legal_;
    Cards heads_;
};

}  // namespace heartless
