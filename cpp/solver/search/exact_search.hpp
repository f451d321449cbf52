// The search of the real game, a card at a time. Part of kernel.hpp.
#pragma once

namespace heartless::HEARTLESS_KERNEL {

class ExactSearch {
public:
    ExactSearch(Frame& frame, Worker& worker)
        : frame_(&frame), objective_(&frame.objective), worker_(&worker), relaxed_(frame, worker) {}

    // A bound on what the side has yet to pay, the trick in hand included: an upper bound if it is
    // at most `budget`, and otherwise a lower bound.
    int bound(const Situation& now, int budget) {
        return now.played == 0 ? start_trick(now, budget) : play(join_trick(now, budget), now);
    }

    // A card with which the seat to play gets its way, given that there is one.
    Card card_that_works(const Situation& now, int budget) {
        const Trick trick = join_trick(now, budget);
        const bool ours = has_seat(objective_->side, now.turn);
        Cards untried = distinct_cards(now);
        Card tried = 0;
        choose(trick, now, 0, [&](Card card) {
            tried = card;
            untried &= ~bit(card);
            if (untried == 0) return ours ? budget : budget + 1;  // The last needs no proof.
            return play(trick, now.after(*frame_, card));
        });
        return tried;
    }

    // As RelaxedSearch::search, or just over the budget where there is no relaxed game.
    int relaxed_bound(const Spot& spot, int budget) {
        if (!frame_->has_relaxed_game()) return budget + 1;
        try {
            return relaxed_.search(spot, budget);
        } catch (const OutOfRoom&) {
            return budget + 1;
        }
    }

private:
    // What stays the same during a trick.
    struct Trick {
        int budget;
        Evidence evidence;
    };

    Trick join_trick(const Situation& now, int budget) {
        const Spot spot = now.spot(*frame_);
        return {budget, describe(*objective_, spot, frame_->load_left(spot), budget)};
    }

    int start_trick(const Situation& now, int budget) {
        const Spot spot = now.spot(*frame_);
        const auto expand = [&](Load left, std::uint32_t name) {
            if (const int most = relaxed_bound(spot, budget); most <= budget) return most;
            return play({budget, describe(*objective_, spot, left, budget)}, now, name);
        };
        return visit<false>(*frame_, *worker_, spot, Outlook(*frame_, spot), budget, expand);
    }

    int play(const Trick& trick, const Situation& now, std::uint32_t name = 0) {
        if (now.played == objective_->players) return gather(trick, now);
        return choose(trick, now, name,
                      [&](Card card) { return play(trick, now.after(*frame_, card)); });
    }

    template <typename Search>
    HEARTLESS_INLINE int choose(const Trick& trick, const Situation& now, std::uint32_t name,
                                const Search& search_card) {
        std::array<Card, most_tricks> cards;  // NOLINT(*-member-init)
        int size = 0;
        for (const Card card : Each(distinct_cards(now))) cards[size++] = card;
        if (size == 1) return search_card(cards[0]);

        const CardDescriber describer(*frame_, now, trick.evidence);
        const auto describe_move = [&](int move) { return describer(cards[move]); };
        const auto search_move = [&](int move) { return search_card(cards[move]); };
        const Decision decision = describer.decision();
        return has_seat(objective_->side, now.turn)
                   ? decide<true, most_tricks>(*worker_, decision, size, trick.budget,
                                               describe_move, search_move, name)
                   : decide<false, most_tricks>(*worker_, decision, size, trick.budget,
                                                describe_move, search_move, name);
    }

    int gather(const Trick& trick, const Situation& now) {
        const Load load = now.load + frame_->extra(now.tricks);
        const int paid = has_seat(objective_->side, now.winner) ? load.points() : 0;
        Situation next;
        next.live = now.live;
        next.standing = now.standing.after(load, seat_bit(now.winner));
        next.turn = now.winner;
        next.tricks = static_cast<std::uint8_t>(now.tricks - 1);
        return paid + start_trick(next, trick.budget - paid);
    }

    // Two cards of a hand are interchangeable when they are of one kind, and no card between them
    // is live or may still take this trick. Only the higher is tried.
    HEARTLESS_INLINE Cards distinct_cards(const Situation& now) const {
        const Cards legal = now.legal_cards(*frame_);
        if (!frame_->cuts.equivalent_cards) return legal;
        const Cards captors = frame_->rules.joker != 0 ? now.on_table & all_of(hearts) : 0;
        const Cards ranked = now.live | captors | (now.played != 0 ? bit(now.best) : 0);
        Cards distinct = legal;
        for (const Card card : Each(legal)) {
            const Cards higher = ranked & ~(2 * bit(card) - 1);
            const Cards next = higher & (~higher + 1);
            if ((next & legal & frame_->graph.group_of(card)) != 0) distinct ^= bit(card);
        }
        return distinct;
    }

    Frame* frame_;
    const Objective* objective_;
    Worker* worker_;
    RelaxedSearch relaxed_;
};

}  // namespace heartless::HEARTLESS_KERNEL
