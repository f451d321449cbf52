// The search of the relaxed game, for a side of one seat. Part of kernel.hpp.
//
// In the relaxed game the opponents leave open which cards they have played (suits/rounds.hpp).
// Every real line of theirs is a relaxed line too, so a budget that we can keep here, we can keep
// in the real game. The converse fails now and then, and the real search has the last word.
//
// A trick is: a lead, with the cards before ours; the discards before ours; our card; the finish of
// the suit led; the other discards.
#pragma once

namespace heartless::HEARTLESS_KERNEL {

class RelaxedSearch {
public:
    RelaxedSearch(SearchContext& context, Worker& worker)
        : context_(&context),
          objective_(&context.objective),
          graph_(&context.graph),
          worker_(&worker) {}

    // A result of at most `budget` is an upper bound in the real game. Any other proves nothing.
    int search(TrickNode real, int budget, RelaxationLevel level) {
        // Here a sun stays on while any opponent may have kept it, so none must want to lose it.
        real.flags = objective_->at_worst(real.flags);
        if (level == RelaxationLevel::rough) return search_roughly(real, budget);
        if (level != RelaxationLevel::fine && !graph_->is_half_full()) {
            const SuitState*& exact = real.suits[exact_suit_of(level)];
            exact = graph_->with_detail(*exact, Detail::cards);
        }
        return start_trick(real, budget);
    }

private:
    struct Trick {
        const TrickNode& start;
        int budget;
        std::uint32_t name;  // For sharing among threads, or 0.
        Setting setting;

        // The play so far. Each step puts back what it changed.
        Suits suits = start.suits;
        Tally tally = {};
        Seats winners = 0;  // Of the suit led.
        PerSeat<const Discard*> discards = {};
        bool has_joker = false;  // Among those.
    };

    // Only an opponent's sweep makes it matter much which of them wins a trick.
    int search_roughly(const TrickNode& node, int budget) {
        return search_with(node.flags.sweepers > us ? Detail::winners : Detail::gaps, node, budget);
    }

    int search_with(Detail detail, TrickNode node, int budget) {
        for (const SuitState*& suit : node.suits) suit = graph_->with_detail(*suit, detail);
        return start_trick(node, budget);
    }

    int start_trick(const TrickNode& node, int budget) {
        const Detail detail = node.suits[0]->detail;
        if (detail == Detail::winners && node.flags.sweepers <= us)
            return search_roughly(node, budget);
        const Outlook outlook(*context_, node);
        worker_->count_node();
        const Tally left = context_->tally_left(node);
        const Range range = bounds_of(*objective_, node, left, outlook);
        if (range.settles(budget)) return range.bound_for(budget);

        const RelaxedKey key = relaxed_key(*graph_, node);
        worker_->table().prefetch(key);
        if (may_use_one_suit(node)) {
            if (const int most = most_by_one_suit(*context_, node, left, budget); most <= budget)
                return most;
        }
        if (const std::optional<int> known = worker_->table().probe(key, budget)) return *known;

        const int bound = expand(node, budget, left, name_for_sharing(*worker_, node, key));
        if (context_->cuts.transposition_table) worker_->store(key, bound, bound <= budget);
        return bound;
    }

    HEARTLESS_INLINE bool may_use_one_suit(const TrickNode& node) const {
        const Cuts& cuts = context_->cuts;
        return cuts.one_suit && node.suits[0]->detail == graph_->least_detail() &&
               !context_->is_first(node.tricks) &&
               context_->nodes + worker_->nodes() >= cuts.nodes_before_one_suit;
    }

    HEARTLESS_NEVER_INLINE int expand(const TrickNode& node, int budget, Tally left,
                                      std::uint32_t name) {
        const Observer::InTrick in_trick(node.tricks);
        if (node.suits[0]->detail <= Detail::ranks) {
            if (const int most = search_roughly(node, budget); most <= budget) return most;
        }
        if (node.suits[0]->detail == Detail::gaps && graph_->least_detail() == Detail::grades) {
            if (const int most = search_with(Detail::grades, node, budget); most <= budget)
                return most;
        }
        for (const SuitState* suit : node.suits) suit->prefetch_for_moves();
        Trick trick{node, budget, name,
                    setting_of(*context_->network, *objective_, node, left, budget)};
        return node.leaders == us ? our_lead(trick) : their_lead(trick);
    }

    // Near enough: two choices with one name only wait for each other.
    HEARTLESS_INLINE static std::uint32_t name_of_choice(const Trick& trick, const void* lead) {
        if (trick.name == 0) return 0;
        return name_within(trick.name, ids_of(trick.suits) + std::hash<const void*>()(lead));
    }

    Seats voids(const Trick& trick, Suit suit) const {
        return objective_->opponents() & ~Seats{trick.start.suits[suit]->facts.holders};
    }

    template <typename Move>
    HEARTLESS_INLINE static auto describe_round(const Trick& trick, Suit suit, const Move& move,
                                                Decision decision) {
        return trick.setting.terms() + trick.start.suits[suit]->features.before +
               move.likely->features.after + move.features[0] + move.features[1] +
               feature::decision(decision) +
               trick.setting.margin(move.fate, trick.tally.points() + move.points);
    }

    HEARTLESS_INLINE static Feature describe_trick(const Trick& trick, Fate fate, Tally more = {}) {
        return feature::threat_fate_and_trick_stake(trick.setting.threat, fate,
                                                    stake_of(trick.tally + more));
    }

    // The history knows a move by its `marks`, in all the suits with the same lengths.
    HEARTLESS_INLINE static std::uint64_t cue_of(const SuitState& suit, Decision decision,
                                                 unsigned marks, unsigned more_marks) {
        return cue(std::uint64_t{suit.shape.lengths} << 32,
                   marks << 16 | more_marks << 4 | static_cast<unsigned>(decision));
    }

    int our_lead(Trick& trick) {
        std::array<const Reply*, most_tricks> leads;  // NOLINT(*-member-init)
        int size = 0;
        for_each_lead(*context_, trick.start, [&](const Lead& all) {
            for (const Reply& lead : all.replies) leads[size++] = &lead;
        });
        return decide<most_tricks>(
            context_->history, context_->habits.of_leads(trick.setting.shape, 0), *worker_,
            Decision::our_lead, size, trick.budget,
            [&](int move) {
                return describe_round(trick, leads[move]->likely->suit, *leads[move],
                                      Decision::our_lead);
            },
            [&](int move) {
                const Reply& lead = *leads[move];
                return Cues{cue_of(*trick.suits[lead.likely->suit], Decision::our_lead,
                                   lead.features[1], 0),
                            lead.gist};
            },
            [&](int move) {
                const Suit suit = leads[move]->likely->suit;
                return their_finish(trick, suit, *leads[move], voids(trick, suit));
            },
            trick.name);
    }

    int their_lead(Trick& trick) {
        std::array<const Lead*, most_relaxed_moves> leads;  // NOLINT(*-member-init)
        int size = 0;
        for_each_lead(*context_, trick.start, [&](const Lead& lead) {
            if (size == most_relaxed_moves) throw OutOfRoom{};
            leads[size++] = &lead;
            HEARTLESS_PREFETCH(lead.replies.data());
            HEARTLESS_PREFETCH(lead.likely);
        });
        return decide<most_relaxed_moves>(
            context_->history, context_->habits.of_leads(trick.setting.shape, 1), *worker_,
            Decision::their_lead, size, trick.budget,
            [&](int move) {
                const Lead& lead = *leads[move];
                return describe_round(trick, lead.suit, lead, Decision::their_lead) +
                       describe_mover(*trick.suits[lead.suit], lead.leader, trick.start.flags);
            },
            [&](int move) {
                const Lead& lead = *leads[move];
                return Cues{cue_of(*trick.suits[lead.suit], Decision::their_lead, lead.features[1],
                                   lead.leader),
                            lead.gist};
            },
            [&](int move) {
                const Lead& lead = *leads[move];
                return early_discards(trick, lead, voids(trick, lead.suit) & early_seats(lead));
            },
            trick.name);
    }

    // The seats whose discards we see before we play. What a graded discard leaves depends on who
    // takes the trick, so it waits until that is known, which only favours the opponents.
    HEARTLESS_INLINE static Seats early_seats(const Lead& lead) {
        return lead.likely->detail == Detail::grades && lead.fate != Fate::theirs
                   ? 0
                   : ~(seat_bit(lead.leader) - 1);
    }

    HEARTLESS_INLINE int early_discards(Trick& trick, const Lead& lead, Seats seats) {
        return seats == 0 ? our_reply(trick, lead) : next_early_discard(trick, lead, seats);
    }

    int next_early_discard(Trick& trick, const Lead& lead, Seats seats) {
        return discard<false>(trick, lowest(seats), lead.fate,
                              [&] { return early_discards(trick, lead, seats & (seats - 1)); });
    }

    int our_reply(Trick& trick, const Lead& lead) {
        const Seats late = voids(trick, lead.suit) & ~early_seats(lead);
        if (!has_seat(trick.suits[lead.suit]->facts.holders, 0)) {
            return discard<true>(
                trick, 0, Fate::theirs,
                [&] { return their_finish(trick, lead.suit, lead.replies.front(), late); },
                name_of_choice(trick, &lead));
        }
        const Feature so_far = describe_trick(trick, Fate::open);
        return decide<most_in_suit>(
            context_->history, Habit(), *worker_, Decision::our_reply,
            static_cast<int>(lead.replies.size()), trick.budget,
            [&](int move) {
                return describe_round(trick, lead.suit, lead.replies[move], Decision::our_reply) +
                       so_far;
            },
            [&](int move) {
                const Reply& reply = lead.replies[move];
                return Cues{cue_of(*trick.suits[lead.suit], Decision::our_reply, reply.features[1],
                                   lead.features[1])};
            },
            [&](int move) { return their_finish(trick, lead.suit, lead.replies[move], late); },
            name_of_choice(trick, &lead));
    }

    int their_finish(Trick& trick, Suit suit, const Reply& reply, Seats late) {
        const NodeFlags flags = trick.start.flags;
        return decide<most_relaxed_moves>(
            context_->history, Habit(), *worker_, Decision::their_finish,
            static_cast<int>(reply.finishes.size()), trick.budget,
            [&](int move) {
                const Finish& finish = reply.finishes[move];
                const Fate fate = fate_of(*objective_, flags, finish.winners);
                return trick.setting.terms() + feature::decision(Decision::their_finish) +
                       finish.feature + finish.next->features.after + reply.features[0] +
                       describe_trick(trick, fate, finish.tally) +
                       trick.setting.margin(fate, (trick.tally + finish.tally).points()) +
                       describe_winner(trick.suits, suit, *finish.next, lowest(finish.winners),
                                       flags);
            },
            [&](int move) {
                const Finish& finish = reply.finishes[move];
                return Cues{cue_of(*trick.suits[suit], Decision::their_finish, finish.feature,
                                   finish.winners)};
            },
            [&](int move) {
                const Finish& finish = reply.finishes[move];
                trick.winners = finish.winners;
                return with_cards(trick, suit, finish.next, finish.tally,
                                  [&] { return late_discards(trick, late); });
            });
    }

    HEARTLESS_INLINE int late_discards(Trick& trick, Seats seats) {
        return seats == 0 ? gather(trick) : next_late_discard(trick, seats);
    }

    int next_late_discard(Trick& trick, Seats seats) {
        const Fate fate = fate_of(*objective_, trick.start.flags, trick.winners);
        return discard<false>(trick, lowest(seats), fate,
                              [&] { return late_discards(trick, seats & (seats - 1)); });
    }

    template <bool Ours, typename Then>
    HEARTLESS_INLINE int discard(Trick& trick, Seat seat, Fate fate, const Then& then,
                                 std::uint32_t name = 0) {
        LegalDiscards discards(*context_, trick.suits, seat, trick.start.tricks);
        constexpr Decision decision = Ours ? Decision::our_discard : Decision::their_discard;
        return decide<most_tricks>(
            context_->history,
            context_->habits.of_discards(trick.setting.shape, seat, fate == Fate::ours), *worker_,
            decision, discards.size(), trick.budget,
            [&](int move) {
                const Discard& one = discards[move];
                const SuitState& suit = *trick.suits[one.suit];
                return trick.setting.terms() + feature::decision(decision) +
                       describe_trick(trick, fate) + suit.features.before +
                       one.next->features.after +
                       trick.setting.margin(fate, (trick.tally + one.tally).points()) +
                       feature::threat_fate_and_card_stake(trick.setting.threat, fate, one.stake) +
                       (Ours ? one.feature : describe_mover(suit, seat, trick.start.flags));
            },
            [&](int move) {
                const Discard& one = discards[move];
                return Cues{cue_of(*trick.suits[one.suit], decision,
                                   one.feature * 4 + static_cast<int>(one.stake),
                                   seat * 4 + static_cast<int>(fate)),
                            one.gist};
            },
            [&](int move) {
                const Discard& one = discards[move];
                trick.discards[seat] = &one;
                trick.has_joker ^= one.is_joker;
                const SuitState* next = fate == Fate::ours ? one.next_if_ours : one.next;
                const int bound = with_cards(trick, one.suit, next, one.tally, then);
                trick.has_joker ^= one.is_joker;
                trick.discards[seat] = nullptr;
                return bound;
            },
            name);
    }

    template <typename Then>
    HEARTLESS_INLINE static int with_cards(Trick& trick, Suit suit, const SuitState* next,
                                           Tally tally, const Then& then) {
        const SuitState* const before = std::exchange(trick.suits[suit], next);
        trick.tally += tally;
        const int bound = then();
        trick.tally = trick.tally - tally;
        trick.suits[suit] = before;
        return bound;
    }

    HEARTLESS_INLINE int gather(const Trick& trick) {
        return trick.has_joker ? gather_after_joker(trick) : next_trick(trick, trick.winners);
    }

    // The highest heart takes the trick. The opponents pick among those that the ranges allow.
    int gather_after_joker(const Trick& trick) {
        const SuitState& suit = *trick.start.suits[hearts];
        PerSeat<int> highs{};
        int floor = 0;
        Seats throwers = 0;
        for (int seat = 0, first = 0; seat < objective_->players;
             first += suit.features.length[seat++]) {
            const Discard* one = trick.discards[seat];
            if (one == nullptr || one->suit != hearts) continue;
            floor = std::max(floor, suit.holding.low(first + lowest(one->own_slots)));
            highs[seat] = suit.holding.high(first + highest(one->own_slots));
            throwers |= seat_bit(seat);
        }
        int most = std::numeric_limits<int>::min();
        for (const Seat seat : Each(throwers)) {
            if (highs[seat] >= floor && most <= trick.budget)
                most = std::max(most, next_trick(trick, seat_bit(seat)));
        }
        return most;
    }

    HEARTLESS_INLINE int next_trick(const Trick& trick, Seats winners) {
        const Tally tally = trick.tally + context_->extra(trick.start.tricks);
        const int paid = winners == us ? tally.points() : 0;
        const TrickNode next{trick.suits, trick.start.flags.after(tally, winners),
                             static_cast<std::uint8_t>(winners),
                             static_cast<std::uint8_t>(trick.start.tricks - 1)};
        return paid + start_trick(next, trick.budget - paid);
    }

    SearchContext* context_;
    const Objective* objective_;
    Graph* graph_;
    Worker* worker_;
};

}  // namespace heartless::HEARTLESS_KERNEL
