#include "solver/suits/one_suit.hpp"

#include <algorithm>
#include <limits>

namespace heartless {

static_assert(std::tuple_size_v<decltype(SuitState::one_suit_bounds)> ==
              std::size_t{2} * (OneSuitGame::most_forced + 1));

// With none of the suit to lead, we may never get off lead again.
int OneSuitGame::on_our_lead(const SuitState& suit, int forced) {
    const int all = suit.facts.tally.penalty();
    if (all == 0 || !has_seat(suit.facts.holders, 0)) return all;
    return std::min(all, after_best_reply(graph_->leads(suit, us).front(), forced, 0));
}

int OneSuitGame::on_their_lead(const SuitState& suit, int forced) {
    const int all = suit.facts.tally.penalty();
    const Seats holders = suit.facts.holders & opponents_;
    const bool we_hold = has_seat(suit.facts.holders, 0);
    if (all == 0 || (forced == 0 && !we_hold)) return 0;

    int most = forced == 0 ? 0 : after_we_win(suit, forced - 1, holders);
    if (most < all && holders != 0) {
        for (const Lead& lead : graph_->leads(suit, holders)) {
            if (most < all && lead.outdone_by == 0)
                most = std::max(most, after_best_reply(lead, forced, most));
        }
    }
    // The discards on a trick of theirs can as well come one at a time.
    for (const Seat seat : Each(holders)) {
        if (most == all) break;
        for (const Discard& one : graph_->discards(suit, seat))
            most = std::max(most, most_to_pay(*one.next, forced, false));
    }
    return most < all && we_hold ? std::max(most, after_our_discard(suit, forced)) : most;
}

// Stops at a reply that costs no more than `enough`.
int OneSuitGame::after_best_reply(const Lead& lead, int forced, int enough) {
    int least = std::numeric_limits<int>::max();
    for (const Reply& reply : lead.replies) {
        int most = 0;
        for (const Finish& finish : reply.finishes) {
            const bool ours = finish.winners == us;
            most = std::max(most, (ours ? finish.tally.penalty() : 0) +
                                      most_to_pay(*finish.next, forced, ours));
            if (most >= least) break;
        }
        least = std::min(least, most);
        if (least <= enough) break;
    }
    return least;
}

// We may be left with nothing else to throw. The Joker, or a heart over it, can then take the
// trick.
int OneSuitGame::after_our_discard(const SuitState& suit, int forced) {
    int least = std::numeric_limits<int>::max();
    for (const Discard& one : graph_->discards(suit, 0)) {
        int most = most_to_pay(*one.next, forced, false);
        if (one.ours_over < suit.facts.our_captors) {
            most =
                std::max(most, one.tally.penalty() + after_we_win(*one.next, forced,
                                                                  suit.facts.holders & opponents_));
        }
        least = std::min(least, most);
    }
    return least;
}

// We take a trick of another suit, on which each of these seats may throw a card of this one.
int OneSuitGame::after_we_win(const SuitState& suit, int forced, Seats to_discard) {
    if (to_discard == 0) return most_to_pay(suit, forced, true);
    const Seats later = to_discard & (to_discard - 1);
    int most = 0;
    for (const Discard& one : graph_->discards(suit, lowest(to_discard)))
        most = std::max(most, one.tally.penalty() + after_we_win(*one.next_if_ours, forced, later));
    return most == suit.facts.tally.penalty() ? most
                                              : std::max(most, after_we_win(suit, forced, later));
}

}  // namespace heartless
