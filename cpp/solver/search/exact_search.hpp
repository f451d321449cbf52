// The search of the real game, a card at a time. Part of kernel.hpp.
#pragma once

namespace heartless::HEARTLESS_KERNEL {

class ExactSearch {
public:
    ExactSearch(SearchContext& context, Worker& worker)
        : context_(&context),
          objective_(&context.objective),
          worker_(&worker),
          relaxed_(context, worker) {}

    // A bound on what the side has yet to pay, the trick in hand included: an upper bound if it is
    // at most `budget`, and otherwise a lower bound.
    int bound(const CardNode& now, int budget) {
        if (now.played == 0) return start_trick(now, budget);
        Trick trick = join_trick(now, budget);
        return play(trick, now);
    }

    // A card with which the seat to play gets its way, given that there is one.
    Card card_that_works(const CardNode& now, int budget) {
        Trick trick = join_trick(now, budget);
        const bool ours = has_seat(objective_->side, now.turn);
        Cards untried = distinct_cards(now);
        Card tried = 0;
        choose(trick, now, [&](Card card) {
            tried = card;
            untried &= ~bit(card);
            if (untried == 0) return ours ? budget : budget + 1;  // The last needs no proof.
            return play(trick, now.after(*context_, card));
        });
        return tried;
    }

    // As RelaxedSearch::search, or just over the budget where there is no relaxed game.
    int relaxed_bound(const TrickNode& node, int budget, Care care) {
        if (!context_->has_relaxed_game()) return budget + 1;
        try {
            return relaxed_.search(node, budget, care);
        } catch (const OutOfRoom&) {
            return budget + 1;
        }
    }

private:
    // After this many of the opponents' ways to play a trick have failed, the rough relaxed game
    // was probably wrong to favour them, and the fine one is worth its cost.
    static constexpr int failures_before_doubt = 2;

    struct Trick {
        int budget;
        Accumulator accumulator;
        const TrickNode* start = nullptr;  // Unless the search joined the trick later.
        std::uint32_t name = 0;            // For sharing among threads.
        int failures = 0;
        std::optional<int> kept = {};  // The relaxed game's proof that we keep the budget.
    };

    Trick join_trick(const CardNode& now, int budget) {
        const TrickNode node = now.start_of_trick(*context_);
        return {budget, describe(*objective_, node, context_->tally_left(node), budget)};
    }

    int start_trick(const CardNode& now, int budget) {
        const TrickNode node = now.start_of_trick(*context_);
        const auto expand = [&](Tally left, std::uint32_t name) {
            const int most = relaxed_bound(node, budget, Care::rough);
            if (most <= budget) return most;
            Trick trick{budget, describe(*objective_, node, left, budget), &node, name};
            const int bound = play(trick, now);
            return trick.kept.value_or(bound);
        };
        return visit<false>(*context_, *worker_, node, Outlook(*context_, node), budget, expand);
    }

    int play(Trick& trick, const CardNode& now) {
        if (now.played == objective_->players) return gather(trick, now);
        return choose(trick, now,
                      [&](Card card) { return play(trick, now.after(*context_, card)); });
    }

    template <typename Search>
    HEARTLESS_INLINE int choose(Trick& trick, const CardNode& now, const Search& search_card) {
        std::array<Card, most_tricks> cards;  // NOLINT(*-member-init)
        int size = 0;
        for (const Card card : Each(distinct_cards(now))) cards[size++] = card;
        if (size == 1) return search_card(cards[0]);

        const CardDescriber describer(*context_, now, trick.accumulator);
        const auto describe_move = [&](int move) { return describer(cards[move]); };
        const std::uint32_t name = name_within(trick.name, now.on_table);
        const Decision decision = describer.decision();
        if (has_seat(objective_->side, now.turn)) {
            const auto our_move = [&](int move) { return search_card(cards[move]); };
            return decide<true, most_tricks>(*worker_, decision, size, trick.budget, describe_move,
                                             our_move, name);
        }
        const auto their_move = [&](int move) {
            if (trick.kept) return *trick.kept;
            const int failures_before = trick.failures;
            const int bound = search_card(cards[move]);
            if (bound <= trick.budget && trick.failures == failures_before) count_failure(trick);
            return bound;
        };
        return decide<false, most_tricks>(*worker_, decision, size, trick.budget, describe_move,
                                          their_move, name);
    }

    void count_failure(Trick& trick) {
        if (Observer::is_trying_moves()) return;
        if (++trick.failures != failures_before_doubt || trick.start == nullptr) return;
        const int most = relaxed_bound(*trick.start, trick.budget, Care::fine);
        if (most <= trick.budget) trick.kept = most;
    }

    int gather(const Trick& trick, const CardNode& now) {
        const Tally tally = now.tally + context_->extra(now.tricks);
        const int paid = has_seat(objective_->side, now.winner) ? tally.points() : 0;
        CardNode next;
        next.live = now.live;
        next.flags = now.flags.after(tally, seat_bit(now.winner));
        next.turn = now.winner;
        next.tricks = static_cast<std::uint8_t>(now.tricks - 1);
        return paid + start_trick(next, trick.budget - paid);
    }

    // Two cards of a hand are interchangeable when they are of one kind, and no card between them
    // is live or may still take this trick. Only the higher is tried.
    HEARTLESS_INLINE Cards distinct_cards(const CardNode& now) const {
        const Cards legal = now.legal_cards(*context_);
        if (!context_->cuts.equivalent_cards) return legal;
        const Cards captors = context_->rules.joker != 0 ? now.on_table & all_of(hearts) : 0;
        const Cards ranked = now.live | captors | (now.played != 0 ? bit(now.best) : 0);
        Cards distinct = legal;
        for (const Card card : Each(legal)) {
            const Cards higher = ranked & ~(2 * bit(card) - 1);
            const Cards next = higher & (~higher + 1);
            if ((next & legal & context_->graph.group_of(card)) != 0) distinct ^= bit(card);
        }
        return distinct;
    }

    SearchContext* context_;
    const Objective* objective_;
    Worker* worker_;
    RelaxedSearch relaxed_;
};

}  // namespace heartless::HEARTLESS_KERNEL
