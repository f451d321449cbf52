// The search of the relaxed game, for a side of one seat. Part of kernel.hpp.
//
// In the relaxed game the opponents leave open which cards they have played (suits/rounds.hpp).
// Every real line of theirs is a relaxed line too, so a budget that we can keep here, we can keep
// in the real game. The converse fails now and then, and the real search has the last word.
#pragma once

namespace heartless::HEARTLESS_KERNEL {

// The fine game remembers how the opponents' cards rank against each other. It is wrong less often
// than the rough one, and several times as large.
enum class Care : std::uint8_t { rough, fine };

class RelaxedSearch {
public:
    RelaxedSearch(Frame& frame, Worker& worker)
        : frame_(&frame), objective_(&frame.objective), graph_(&frame.graph), worker_(&worker) {}

    // A result of at most `budget` is an upper bound in the real game. Any other proves nothing.
    int search(const Spot& real, int budget, Care care) {
        return care == Care::fine ? start_trick(real, budget) : search_roughly(real, budget);
    }

private:
    static constexpr Seats us = 1;

    int search_roughly(const Spot& spot, int budget) {
        const Detail detail = spot.standing.sweepers > us ? Detail::winners : Detail::gaps;
        return start_trick(with_less_detail(spot, detail), budget);
    }

    int start_trick(Spot spot, int budget) {
        // Only an opponent's sweep makes it matter much which of them wins a trick.
        const Detail detail = spot.suits[0]->detail;
        if (detail == Detail::winners && spot.standing.sweepers <= us)
            return search_roughly(spot, budget);
        const Outlook outlook(*frame_, spot);
        if (outlook.ours_stopped && we_would_like_to_sweep()) give_up_sweep(spot.standing);

        const auto expand = [&](Load left, std::uint32_t name) {
            if (detail == Detail::ranks) {
                if (const int most = search_roughly(spot, budget); most <= budget) return most;
            }
            const Trick trick{spot, budget, spot.load_in_hands(),
                              threat_of(*objective_, spot.standing),
                              describe(*objective_, spot, left, budget)};
            return spot.leaders == us ? our_lead(trick, name) : their_lead(trick, name);
        };
        return visit<true>(*frame_, *worker_, spot, outlook, budget, expand);
    }

    // What stays the same during a trick.
    struct Trick {
        const Spot& start;
        int budget;
        Load load_in_hands;
        Threat threat;
        Evidence evidence;
    };

    // What changes.
    struct Progress {
        Suits suits;
        Suit led = clubs;
        std::uint8_t winners = 0;     // Of the suit led, once it has been played.
        std::uint8_t joker = 0;       // The seat that has discarded the Joker,
        std::uint8_t over_joker = 0;  // and those that have discarded a higher heart.
    };

    HEARTLESS_INLINE Spot with_less_detail(Spot spot, Detail detail) {
        for (const SuitNode*& suit : spot.suits) suit = graph_->with_less_detail(*suit, detail);
        return spot;
    }

    // Doing without our own sweep can only raise the value, and makes more positions alike.
    bool we_would_like_to_sweep() const {
        return objective_->our_sweep + objective_->grand_extra <= objective_->no_sweep;
    }

    static void give_up_sweep(Standing& standing) {
        standing.sweepers &= static_cast<std::uint8_t>(~us);
        standing.grand &= static_cast<std::uint8_t>(~us);
    }

    Seats voids(const Trick& trick, Suit suit) const {
        return objective_->opponents() & ~Seats{trick.start.suits[suit]->facts.holders};
    }

    // Calls `action(suit, lead)` for each legal lead that no other outdoes.
    template <typename Action>
    HEARTLESS_INLINE void for_each_lead(const Spot& spot, const Action& action) {
        const Opening opening = frame_->rules.opening;
        const bool club_is_due = frame_->is_first(spot.tricks) && opening != Opening::eldest &&
                                 (spot.suits[clubs]->facts.holders & spot.leaders) != 0;
        Seats barred_from_hearts = 0;
        if (!spot.standing.broken) {
            for (const SuitNode* suit : spot.suits) barred_from_hearts |= suit->facts.bar_hearts;
        }
        for (const SuitNode* suit : spot.suits) {
            const Seats leaders = spot.leaders & suit->facts.holders &
                                  ~(suit->suit == hearts ? barred_from_hearts : 0);
            if (leaders == 0 || (club_is_due && suit->suit != clubs)) continue;
            for (const Lead& lead : club_is_due&& opening == Opening::lowest_club
                                        ? graph_->opening(*suit, lowest(leaders))
                                        : graph_->leads(*suit, leaders)) {
                if (has_seat(leaders, lead.leader) && (lead.outdone_by & leaders) == 0) {
                    action(suit->suit, lead);
                }
            }
        }
    }

    template <typename Move>
    HEARTLESS_INLINE static auto describe_round(const Trick& trick, const Move& move) {
        const Portrait& before = trick.start.suits[move.likely->suit]->portrait;
        return trick.evidence + before.before + move.likely->portrait.after + move.features[0] +
               move.features[1];
    }

    int our_lead(const Trick& trick, std::uint32_t name) {
        std::array<const Reply*, most_tricks> leads;  // NOLINT(*-member-init)
        int size = 0;
        for_each_lead(trick.start, [&](Suit, const Lead& all) {
            for (const Reply& lead : all.replies) leads[size++] = &lead;
        });
        return decide<true, most_tricks>(
            *worker_, Decision::our_lead, size, trick.budget,
            [&](int move) {
                return describe_round(trick, *leads[move]) + feature::decision(Decision::our_lead);
            },
            [&](int move) {
                const Suit suit = leads[move]->likely->suit;
                return their_finish(trick, {trick.start.suits, suit}, *leads[move],
                                    voids(trick, suit));
            },
            name);
    }

    int their_lead(const Trick& trick, std::uint32_t name) {
        std::array<const Lead*, most_relaxed_moves> leads;  // NOLINT(*-member-init)
        int size = 0;
        for_each_lead(trick.start, [&](Suit, const Lead& lead) {
            if (size == most_relaxed_moves) throw OutOfRoom{};
            leads[size++] = &lead;
        });
        return decide<false, most_relaxed_moves>(
            *worker_, Decision::their_lead, size, trick.budget,
            [&](int move) {
                const Lead& lead = *leads[move];
                const SuitNode& suit = *trick.start.suits[lead.likely->suit];
                return describe_round(trick, lead) + feature::decision(Decision::their_lead) +
                       describe_mover(suit, lead.leader, trick.start.standing);
            },
            [&](int move) {
                const Lead& lead = *leads[move];
                const Suit suit = lead.likely->suit;
                const Seats early = voids(trick, suit) & ~(seat_bit(lead.leader) - 1);
                return early_discards(trick, {trick.start.suits, suit}, lead, early);
            },
            name);
    }

    // The discards that we see before we play.
    int early_discards(const Trick& trick, const Progress& progress, const Lead& lead,
                       Seats seats) {
        if (seats == 0) return our_reply(trick, progress, lead);
        return discard<false>(trick, progress, lowest(seats), lead.fate, [&](const Progress& next) {
            return early_discards(trick, next, lead, seats & (seats - 1));
        });
    }

    int our_reply(const Trick& trick, const Progress& progress, const Lead& lead) {
        const Seats late = voids(trick, progress.led) & (seat_bit(lead.leader) - 1);
        if (!has_seat(trick.start.suits[progress.led]->facts.holders, 0)) {
            return discard<true>(trick, progress, 0, Fate::theirs, [&](const Progress& next) {
                return their_finish(trick, next, lead.replies.front(), late);
            });
        }
        return decide<true, most_in_suit>(
            *worker_, Decision::our_reply, static_cast<int>(lead.replies.size()), trick.budget,
            [&](int move) {
                return describe_round(trick, lead.replies[move]) +
                       feature::decision(Decision::our_reply) +
                       describe_trick(trick, progress, Fate::open);
            },
            [&](int move) { return their_finish(trick, progress, lead.replies[move], late); });
    }

    int their_finish(const Trick& trick, const Progress& progress, const Reply& reply, Seats late) {
        const Standing standing = trick.start.standing;
        const auto after = [&](const Finish& finish) {
            Progress next = progress;
            next.suits[next.led] = finish.next;
            next.winners = finish.winners;
            return next;
        };
        return decide<false, most_relaxed_moves>(
            *worker_, Decision::their_finish, static_cast<int>(reply.finishes.size()), trick.budget,
            [&](int move) {
                const Finish& finish = reply.finishes[move];
                const Progress next = after(finish);
                const Fate fate = fate_of(*objective_, standing, finish.winners);
                return trick.evidence + feature::decision(Decision::their_finish) + finish.feature +
                       finish.next->portrait.after + reply.features[0] +
                       describe_trick(trick, next, fate) +
                       describe_winner(next.suits, lowest(finish.winners), standing);
            },
            [&](int move) { return late_discards(trick, after(reply.finishes[move]), late); });
    }

    int late_discards(const Trick& trick, const Progress& progress, Seats seats) {
        if (seats == 0) return gather(trick, progress);
        const Fate fate = fate_of(*objective_, trick.start.standing, progress.winners);
        return discard<false>(trick, progress, lowest(seats), fate, [&](const Progress& next) {
            return late_discards(trick, next, seats & (seats - 1));
        });
    }

    template <bool Ours, typename Then>
    HEARTLESS_INLINE int discard(const Trick& trick, const Progress& progress, Seat seat, Fate fate,
                                 const Then& then) {
        std::array<const Discard*, most_tricks> discards;  // NOLINT(*-member-init)
        int size = 0;
        for (const SuitNode* suit : progress.suits) {
            if (!has_seat(suit->facts.holders, seat)) continue;
            for (const Discard& one : graph_->discards(*suit, seat)) discards[size++] = &one;
        }
        if (frame_->is_first(trick.start.tricks)) size = keep_first_trick_discards(discards, size);

        constexpr Decision decision = Ours ? Decision::our_discard : Decision::their_discard;
        const auto shared =
            trick.evidence + feature::decision(decision) + describe_trick(trick, progress, fate);
        return decide<Ours, most_tricks>(
            *worker_, decision, size, trick.budget,
            [&](int move) {
                const Discard& one = *discards[move];
                const SuitNode& suit = *progress.suits[one.next->suit];
                return shared + suit.portrait.before + one.next->portrait.after +
                       feature::threat_fate_and_card_stake(trick.threat, fate, one.stake) +
                       (Ours ? one.feature : describe_mover(suit, seat, trick.start.standing));
            },
            [&](int move) {
                const Discard& one = *discards[move];
                Progress next = progress;
                next.suits[one.next->suit] = one.next;
                if (one.capture != Capture::nothing) {
                    (one.capture == Capture::joker ? next.joker : next.over_joker) |=
                        static_cast<std::uint8_t>(seat_bit(seat));
                }
                return then(next);
            });
    }

    static int keep_first_trick_discards(std::array<const Discard*, most_tricks>& discards,
                                         int size) {
        int kept = 0;
        for (int move = 0; move < size; ++move) {
            if (!discards[move]->barred_from_first_trick) discards[kept++] = discards[move];
        }
        return kept != 0 ? kept : size;
    }

    HEARTLESS_INLINE static Load load_played(const Trick& trick, const Progress& progress) {
        return trick.load_in_hands - Spot{progress.suits, {}, 0, 0}.load_in_hands();
    }

    HEARTLESS_INLINE static Feature describe_trick(const Trick& trick, const Progress& progress,
                                                   Fate fate) {
        return feature::threat_fate_and_trick_stake(trick.threat, fate,
                                                    stake_of(load_played(trick, progress)));
    }

    HEARTLESS_INLINE int gather(const Trick& trick, const Progress& progress) {
        if (progress.joker != 0) return gather_after_joker(trick, progress);
        return next_trick(trick, progress, progress.winners);
    }

    // Ranks in different hands are not compared here, so the opponents pick among the high hearts.
    int gather_after_joker(const Trick& trick, const Progress& progress) {
        int most = std::numeric_limits<int>::min();
        for (const Seat seat :
             Each(progress.over_joker != 0 ? progress.over_joker : progress.joker)) {
            most = std::max(most, next_trick(trick, progress, seat_bit(seat)));
            if (most > trick.budget) break;
        }
        return most;
    }

    HEARTLESS_INLINE int next_trick(const Trick& trick, const Progress& progress, Seats winners) {
        const Spot& start = trick.start;
        const Load load = load_played(trick, progress) + frame_->extra(start.tricks);
        const int paid = winners == us ? load.points() : 0;
        return paid + start_trick({progress.suits, start.standing.after(load, winners),
                                   static_cast<std::uint8_t>(winners),
                                   static_cast<std::uint8_t>(start.tricks - 1)},
                                  trick.budget - paid);
    }

    const Frame* frame_;
    const Objective* objective_;
    Graph* graph_;
    Worker* worker_;
};

}  // namespace heartless::HEARTLESS_KERNEL
