// Equivalent cards: which of a seat's legal cards the real search need try.
#pragma once

#include "solver/search/partition.hpp"

namespace heartless {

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

    Cards run_of(Card card) const {
        const Cards lower_heads = heads_ & (bit(card) - 1);
        const Cards lower_runs = lower_heads == 0 ? 0 : up_to(highest(lower_heads));
        return legal_ & up_to(lowest(heads_ ^ lower_heads)) & ~lower_runs;
    }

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
