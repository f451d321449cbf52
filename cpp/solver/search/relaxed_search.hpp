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

// The fine game remembers how the opponents' cards rank against each other. It is wrong less often
// than the rough one, and several times as large.
enum class Care : std::uint8_t { rough, fine };

class RelaxedSearch {
public:
    RelaxedSearch(SearchContext& context, Worker& worker)
        : context_(&context),
          objective_(&context.objective),
          graph_(&context.graph),
          worker_(&worker) {}

    // A result of at most `budget` is an upper bound in the real game. Any other proves nothing.
    int search(TrickNode real, int budget, Care care) {
        return care == Care::fine ? start_trick(real, budget) : search_roughly(real, budget);
    }

private:
    struct Trick {
        const TrickNode& start;
        int budget;
        Threat threat;
        std::uint32_t name;  // For sharing among threads, or 0.
        Accumulator accumulator;

        // The play so far. Each step puts back what it changed.
        Suits suits = start.suits;
        Tally tally = {};
        Seats winners = 0;     // Of the suit led.
        Seats joker = 0;       // The seat that has discarded the Joker,
        Seats over_joker = 0;  // and those that have discarded a higher heart.
    };

    // Only an opponent's sweep makes it matter much which of them wins a trick.
    int search_roughly(TrickNode node, int budget) {
        const Detail detail = node.flags.sweepers > us ? Detail::winners : Detail::gaps;
        for (const SuitState*& suit : node.suits) suit = graph_->with_less_detail(*suit, detail);
        return start_trick(node, budget);
    }

    int start_trick(TrickNode& node, int budget) {
        const Detail detail = node.suits[0]->detail;
        if (detail == Detail::winners && node.flags.sweepers <= us)
            return search_roughly(node, budget);
        const Outlook outlook(*context_, node);
        if (outlook.ours_stopped && we_would_like_to_sweep()) give_up_sweep(node.flags);
        return visit<true>(
            *context_, *worker_, node, outlook, budget,
            [&](Tally left, std::uint32_t name) { return expand(node, budget, left, name); });
    }

    HEARTLESS_NEVER_INLINE int expand(const TrickNode& node, int budget, Tally left,
                                      std::uint32_t name) {
        if (node.suits[0]->detail == Detail::ranks) {
            if (const int most = search_roughly(node, budget); most <= budget) return most;
        }
        Trick trick{node, budget, threat_of(*objective_, node.flags), name,
                    describe(*objective_, node, left, budget)};
        return node.leaders == us ? our_lead(trick) : their_lead(trick);
    }

    // Doing without our own sweep can only raise the value, and makes more positions alike.
    bool we_would_like_to_sweep() const {
        return objective_->our_sweep + objective_->grand_extra <= objective_->no_sweep;
    }

    static void give_up_sweep(NodeFlags& flags) {
        flags.sweepers &= static_cast<std::uint8_t>(~us);
        flags.grand &= static_cast<std::uint8_t>(~us);
    }

    // Near enough: two choices with one name only wait for each other.
    HEARTLESS_INLINE static std::uint32_t name_of_choice(const Trick& trick, const void* lead) {
        if (trick.name == 0) return 0;
        const TrickNode so_far{trick.suits, {}, 0, 0};
        return name_within(trick.name, real_key(so_far).suits + std::hash<const void*>()(lead));
    }

    Seats voids(const Trick& trick, Suit suit) const {
        return objective_->opponents() & ~Seats{trick.start.suits[suit]->facts.holders};
    }

    template <typename Move>
    HEARTLESS_INLINE static auto describe_round(const Trick& trick, Suit suit, const Move& move,
                                                Decision decision) {
        return trick.accumulator + trick.start.suits[suit]->features.before +
               move.likely->features.after + move.features[0] + move.features[1] +
               feature::decision(decision);
    }

    HEARTLESS_INLINE static Feature describe_trick(const Trick& trick, Fate fate, Tally more = {}) {
        return feature::threat_fate_and_trick_stake(trick.threat, fate,
                                                    stake_of(trick.tally + more));
    }

    int our_lead(Trick& trick) {
        std::array<const Reply*, most_tricks> leads;  // NOLINT(*-member-init)
        int size = 0;
        for_each_lead(*context_, trick.start, [&](const Lead& all) {
            for (const Reply& lead : all.replies) leads[size++] = &lead;
        });
        return decide<true, most_tricks>(
            *worker_, Decision::our_lead, size, trick.budget,
            [&](int move) {
                return describe_round(trick, leads[move]->likely->suit, *leads[move],
                                      Decision::our_lead);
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
        });
        return decide<false, most_relaxed_moves>(
            *worker_, Decision::their_lead, size, trick.budget,
            [&](int move) {
                const Lead& lead = *leads[move];
                return describe_round(trick, lead.suit, lead, Decision::their_lead) +
                       describe_mover(*trick.suits[lead.suit], lead.leader, trick.start.flags);
            },
            [&](int move) {
                const Lead& lead = *leads[move];
                return early_discards(trick, lead,
                                      voids(trick, lead.suit) & ~(seat_bit(lead.leader) - 1));
            },
            trick.name);
    }

    HEARTLESS_INLINE int early_discards(Trick& trick, const Lead& lead, Seats seats) {
        return seats == 0 ? our_reply(trick, lead) : next_early_discard(trick, lead, seats);
    }

    int next_early_discard(Trick& trick, const Lead& lead, Seats seats) {
        return discard<false>(trick, lowest(seats), lead.fate,
                              [&] { return early_discards(trick, lead, seats & (seats - 1)); });
    }

    int our_reply(Trick& trick, const Lead& lead) {
        const Seats late = voids(trick, lead.suit) & (seat_bit(lead.leader) - 1);
        if (!has_seat(trick.suits[lead.suit]->facts.holders, 0)) {
            return discard<true>(
                trick, 0, Fate::theirs,
                [&] { return their_finish(trick, lead.suit, lead.replies.front(), late); },
                name_of_choice(trick, &lead));
        }
        const Feature so_far = describe_trick(trick, Fate::open);
        return decide<true, most_in_suit>(
            *worker_, Decision::our_reply, static_cast<int>(lead.replies.size()), trick.budget,
            [&](int move) {
                return describe_round(trick, lead.suit, lead.replies[move], Decision::our_reply) +
                       so_far;
            },
            [&](int move) { return their_finish(trick, lead.suit, lead.replies[move], late); },
            name_of_choice(trick, &lead));
    }

    int their_finish(Trick& trick, Suit suit, const Reply& reply, Seats late) {
        const NodeFlags flags = trick.start.flags;
        return decide<false, most_relaxed_moves>(
            *worker_, Decision::their_finish, static_cast<int>(reply.finishes.size()), trick.budget,
            [&](int move) {
                const Finish& finish = reply.finishes[move];
                const Fate fate = fate_of(*objective_, flags, finish.winners);
                return trick.accumulator + feature::decision(Decision::their_finish) +
                       finish.feature + finish.next->features.after + reply.features[0] +
                       describe_trick(trick, fate, finish.tally) +
                       describe_winner(trick.suits, suit, *finish.next, lowest(finish.winners),
                                       flags);
            },
            [&](int move) {
                const Finish& finish = reply.finishes[move];
                trick.winners = finish.winners;
                return with_cards(trick, suit, finish, [&] { return late_discards(trick, late); });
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
        return decide<Ours, most_tricks>(
            *worker_, decision, discards.size(), trick.budget,
            [&](int move) {
                const Discard& one = discards[move];
                const SuitState& suit = *trick.suits[one.suit];
                return trick.accumulator + feature::decision(decision) +
                       describe_trick(trick, fate) + suit.features.before +
                       one.next->features.after +
                       feature::threat_fate_and_card_stake(trick.threat, fate, one.stake) +
                       (Ours ? one.feature : describe_mover(suit, seat, trick.start.flags));
            },
            [&](int move) {
                const Discard& one = discards[move];
                Seats& captors = one.capture == Capture::joker ? trick.joker : trick.over_joker;
                const Seats captor = one.capture == Capture::nothing ? 0 : seat_bit(seat);
                captors ^= captor;
                const int bound = with_cards(trick, one.suit, one, then);
                captors ^= captor;
                return bound;
            },
            name);
    }

    template <typename Move, typename Then>
    HEARTLESS_INLINE static int with_cards(Trick& trick, Suit suit, const Move& move,
                                           const Then& then) {
        const SuitState* const before = std::exchange(trick.suits[suit], move.next);
        trick.tally += move.tally;
        const int bound = then();
        trick.tally = trick.tally - move.tally;
        trick.suits[suit] = before;
        return bound;
    }

    HEARTLESS_INLINE int gather(const Trick& trick) {
        return trick.joker == 0 ? next_trick(trick, trick.winners) : gather_after_joker(trick);
    }

    // Ranks in different hands are not compared here, so the opponents pick among the high hearts.
    int gather_after_joker(const Trick& trick) {
        int most = std::numeric_limits<int>::min();
        for (const Seat seat : Each(trick.over_joker != 0 ? trick.over_joker : trick.joker)) {
            most = std::max(most, next_trick(trick, seat_bit(seat)));
            if (most > trick.budget) break;
        }
        return most;
    }

    HEARTLESS_INLINE int next_trick(const Trick& trick, Seats winners) {
        const Tally tally = trick.tally + context_->extra(trick.start.tricks);
        const int paid = winners == us ? tally.points() : 0;
        TrickNode next{trick.suits, trick.start.flags.after(tally, winners),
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
