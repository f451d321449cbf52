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
        Trick trick = join_trick(now, budget);
        if (now.played != 0) return play(trick, now).bound;
        worker_->count_node();
        return start_trick(now, trick.left, budget, Effort::search).bound;
    }

    // A card with which the seat to play gets its way, given that there is one.
    Card card_that_works(const CardNode& now, int budget) {
        Trick trick = join_trick(now, budget);
        const bool ours = has_seat(objective_->side, now.turn);
        const Runs runs(*context_, now);
        Cards untried = runs.heads();
        Card tried = 0;
        Failures failures;
        choose(trick, now, runs, failures, [&](const CardNode& next) {
            tried = lowest(now.live ^ next.live);
            untried &= ~bit(tried);
            if (untried == 0)
                return Finding{ours ? budget : budget + 1, 0};  // The last needs no proof.
            return play(trick, next);
        });
        return tried;
    }

    // As RelaxedSearch::search. The rest of a trick that has begun is played with real cards.
    int relaxed_bound(const CardNode& now, int budget, RelaxationLevel level) {
        if (now.played == 0) return ask_relaxed_game(now.start_of_trick(*context_), budget, level);
        after_this_trick_ = level;
        return bound(now, budget);
    }

private:
    static constexpr int most_tricks_unordered = 8;

    // A glance at a position asks only the static bounds and the transposition table. If neither
    // settles the budget, its result is `nothing`.
    enum class Effort : std::uint8_t { glance, search };
    static constexpr int nothing = std::numeric_limits<int>::max();

    struct Trick {
        int budget;
        Tally left;  // These three are as the trick began.
        Suits suits;
        Setting setting;
        const TrickNode* start = nullptr;  // Unless the search joined the trick later.
        std::uint32_t name = 0;            // For sharing among threads.
        int failures = 0;                  // Of the opponents' ways to play it,
        std::uint64_t wasted = 0;          // and the nodes that those took.
        bool is_doubted = false;
        std::optional<Finding> kept = {};  // The relaxed game's proof that we keep the budget.
    };

    // The cards of one choice that have failed.
    struct Failures {
        HEARTLESS_INLINE void add(const Runs& runs, Card card, Finding found, bool ours) {
            const bool is_best =
                cards == 0 || (ours ? found.bound < best.bound : found.bound > best.bound);
            cards |= runs.fail_with(card, found.boundaries);
            best = {is_best ? found.bound : best.bound, best.boundaries | found.boundaries};
        }

        Cards cards = 0;
        Finding best{0, 0};  // With the boundaries of them all.
    };

    Trick join_trick(const CardNode& now, int budget) {
        const TrickNode node = now.start_of_trick(*context_);
        const Tally left = context_->tally_left(node);
        return {budget, left, node.suits,
                setting_of(*context_->network, *objective_, node, left, budget)};
    }

    Finding start_trick(const CardNode& now, Tally left, int budget, Effort effort) {
        const TrickNode node = now.start_of_trick(*context_);
        const RealKey key = real_key(context_->graph, node, now.live);
        worker_->table().prefetch(key);
        const Outlook outlook(*context_, node);
        if (bounds_of(*objective_, node, left, outlook).settles(budget)) {
            Partitioner partitioner(*context_, now, 0);
            const int bound = partitioner.keep_bound(node, left, outlook, budget);
            return {bound, partitioner.boundaries()};
        }
        if (const std::optional<RealProof> known = worker_->table().probe(key, budget))
            return {known->bound, Numbering(now.live).cards_of(known->boundaries)};
        return effort == Effort::glance ? Finding{nothing, 0}
                                        : expand(now, node, key, left, budget);
    }

    HEARTLESS_NEVER_INLINE Finding expand(const CardNode& now, const TrickNode& node,
                                          const RealKey& key, Tally left, int budget) {
        if (after_this_trick_) return find_in_relaxed_game(now, node, budget, *after_this_trick_);

        // The relaxed game can only prove that we keep the budget. If our move was the last to
        // fail, we are probably losing, so it is not asked until an opponent's card has failed.
        if (worker_->last_to_fail != Player::side) {
            if (const std::optional<Finding> kept =
                    try_to_keep(now, node, budget, RelaxationLevel::rough))
                return *kept;
        }
        const Observer::InTrick in_trick(node.tricks);
        Trick trick{budget,     left,
                    node.suits, setting_of(*context_->network, *objective_, node, left, budget),
                    &node,      name_for_sharing(*worker_, node, key)};
        Finding found = play(trick, now);
        found = trick.kept.value_or(found);
        found.boundaries = snapped_to(now.live, found.boundaries);
        if (context_->cuts.transposition_table)
            worker_->store(key,
                           RealProof{found.bound, Numbering(now.live).numbers_of(found.boundaries)},
                           found.bound <= budget);
        return found;
    }

    // Where there is no relaxed game the result is just over the budget, which proves nothing.
    int ask_relaxed_game(const TrickNode& node, int budget, RelaxationLevel level) {
        if (!context_->has_relaxed_game()) return budget + 1;
        try {
            return relaxed_.search(node, budget, level);
        } catch (const OutOfRoom&) {
            return budget + 1;
        }
    }

    // The rough game knows only how the opponents' cards rank against ours.
    HEARTLESS_INLINE Finding find_in_relaxed_game(const CardNode& now, const TrickNode& node,
                                                  int budget, RelaxationLevel level) {
        const Cards ours = context_->our_cards & (now.live | now.on_table);
        return {ask_relaxed_game(node, budget, level),
                level == RelaxationLevel::rough ? ours | ours << 1 : every_boundary};
    }

    HEARTLESS_INLINE std::optional<Finding> try_to_keep(const CardNode& now, const TrickNode& node,
                                                        int budget, RelaxationLevel level) {
        const Finding found = find_in_relaxed_game(now, node, budget, level);
        return found.bound <= budget ? std::optional(found) : std::nullopt;
    }

    void count_failure(Trick& trick, const CardNode& now, std::uint64_t nodes) {
        if (Observer::is_trying_moves()) return;
        trick.wasted += nodes;
        ++trick.failures;
        if (trick.start == nullptr || trick.is_doubted) return;
        trick.is_doubted = is_in_doubt(trick);
        if (trick.is_doubted || trick.failures == 1)
            trick.kept =
                try_to_keep(now, *trick.start, trick.budget,
                            trick.is_doubted ? context_->fallback_level : RelaxationLevel::rough);
    }

    // Once two of the opponents' ways to play a trick have failed, the rough game was probably
    // wrong to favour them, and the fine one is worth its cost. Against only two opponents it saves
    // less, so there it waits until the failures have been dear.
    bool is_in_doubt(const Trick& trick) const {
        return trick.failures >= 2 &&
               (objective_->players > 3 || trick.wasted >= 2U << trick.start->tricks);
    }

    Finding play(Trick& trick, const CardNode& now) {
        if (now.played == objective_->players) return gather(trick, now, Effort::search);
        const Runs runs(*context_, now);
        Failures failures;
        if (now.played == objective_->players - 1 && count(runs.heads()) > 1) {
            if (const std::optional<Finding> found = glance_at_each(trick, now, runs, failures))
                return *found;
        }
        return choose(trick, now, runs, failures,
                      [&](const CardNode& next) { return play(trick, next); });
    }

    // Most last cards of a trick lead to a position that is already settled, and it costs less to
    // look them all up than to put them in order.
    HEARTLESS_INLINE std::optional<Finding> glance_at_each(const Trick& trick, const CardNode& now,
                                                           const Runs& runs, Failures& failures) {
        const bool ours = has_seat(objective_->side, now.turn);
        for (Cards rest = runs.heads(); rest != 0; rest &= ~failures.cards) {
            const Card card = highest(rest);
            rest ^= bit(card);
            const Finding found = gather(trick, after(now, card, failures), Effort::glance);
            if (found.bound == nothing) continue;
            if ((found.bound <= trick.budget) == ours) return found;
            failures.add(runs, card, found, ours);
        }
        return std::nullopt;
    }

    HEARTLESS_INLINE CardNode after(const CardNode& now, Card card,
                                    const Failures& failures) const {
        CardNode next = now.after(*context_, card);
        next.boundaries |= failures.best.boundaries;
        return next;
    }

    // Tries the cards of one choice. If one works, the proof needs only that card's boundaries. If
    // all fail, it needs the boundaries of every one.
    template <typename Search>
    HEARTLESS_INLINE Finding choose(Trick& trick, const CardNode& now, const Runs& runs,
                                    Failures& failures, const Search& search) {
        const bool ours = has_seat(objective_->side, now.turn);
        const auto works = [&](int bound) { return (bound <= trick.budget) == ours; };
        Finding found{0, 0};
        const auto search_card = [&](Card card) {
            if (contains(failures.cards, card)) return failures.best.bound;
            if (trick.kept) return trick.kept->bound;
            const std::uint64_t nodes_before = worker_->nodes();
            const int failures_before = trick.failures;
            found = search(after(now, card, failures));
            if (works(found.bound)) return found.bound;
            failures.add(runs, card, found, ours);
            if (!ours && trick.failures == failures_before)
                count_failure(trick, now, worker_->nodes() - nodes_before);
            return found.bound;
        };
        const Cards choices = runs.heads() & ~failures.cards;
        if (choices == 0) return failures.best;
        int bound = 0;
        if (count(choices) > 1 && is_worth_ordering(now, ours)) {
            bound = try_in_order(trick, now, choices, search_card);
        } else {
            for (Cards rest = choices; rest != 0; rest &= ~failures.cards) {
                bound = search_card(highest(rest));
                if (trick.kept || works(bound)) break;
            }
        }
        return trick.kept ? *trick.kept : (works(bound) ? found : failures.best);
    }

    // Ordering only pays if some card works. Near the end of the deal, a player whose last move
    // failed will probably fail with every card, so they are simply tried from the top down. The
    // opponents of a single seat recover too often for that, and are always ordered.
    HEARTLESS_INLINE bool is_worth_ordering(const CardNode& now, bool ours) const {
        if (now.tricks > most_tricks_unordered || (!ours && objective_->is_one_seat())) return true;
        return worker_->last_to_fail != (ours ? Player::side : Player::opponents);
    }

    template <typename Search>
    HEARTLESS_INLINE int try_in_order(const Trick& trick, const CardNode& now, Cards choices,
                                      const Search& search_card) {
        std::array<Card, most_tricks> cards;  // NOLINT(*-member-init)
        int size = 0;
        for (const Card card : Each(choices)) cards[size++] = card;

        const CardDescriber describer(*context_, now, trick.setting, trick.suits, choices);
        const Decision decision = describer.decision();
        return decide<most_tricks>(
            context_->history, describer.habit(), *worker_, decision, size, trick.budget,
            [&](int move) { return describer(cards[move]); },
            [&](int move) { return describer.cues(cards[move]); },
            [&](int move) { return search_card(cards[move]); },
            name_within(trick.name, now.on_table));
    }

    HEARTLESS_INLINE Finding gather(const Trick& trick, const CardNode& now, Effort effort) {
        worker_->count_node();
        const Tally tally = now.tally + context_->extra(now.tricks);
        const Tally left = trick.left - tally;
        const bool ours = has_seat(objective_->side, now.winner);
        const int paid = objective_->pays_for(now.winner) ? tally.points() : 0;
        const int budget = trick.budget - paid;
        CardNode next;
        next.live = now.live;
        next.boundaries = now.boundaries;
        next.flags = now.flags.after(tally, objective_->pool_of(now.winner));
        next.turn = now.winner;
        next.tricks = static_cast<std::uint8_t>(now.tricks - 1);

        Finding rest{0, 0};
        Cards rivals = ~Cards{0};
        if (const Range range = range_of_endings(*objective_, next.flags, left, Outlook());
            range.settles(budget)) {
            // Nothing depends on who leads next, so any seat that the flags treat alike may win.
            const Seats allies = ours ? objective_->side : objective_->opponents();
            if (objective_->are_alike(allies, now.flags))
                rivals = context_->our_cards ^ all_if(ours);
            rest.bound = range.bound_for(budget);
        } else {
            rest = start_trick(next, left, budget, effort);
            if (rest.bound == nothing) return rest;
        }
        Partitioner partitioner(*context_, now,
                                context_->cuts.partitions ? rest.boundaries : every_boundary);
        partitioner.keep_winner(rivals);
        return {paid + rest.bound, partitioner.boundaries()};
    }

    SearchContext* context_;
    const Objective* objective_;
    Worker* worker_;
    RelaxedSearch relaxed_;
    // A relaxed game that stands in for the real one.
    std::optional<RelaxationLevel> after_this_trick_;
};

}  // namespace heartless::HEARTLESS_KERNEL
