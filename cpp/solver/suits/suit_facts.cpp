#include "solver/suits/suit_facts.hpp"

#include <algorithm>

namespace heartless {
namespace {

static_assert(field_count<PlayRules>() == 14,
              "these bounds assume the rules of play: handle or refuse the new field");

bool is_safe(const SlotIndex& suit, const Objective& objective) {
    for (const Seat seat : Each(objective.side)) {
        if (forced_wins(suit, seat, objective.opponents()) != 0) return false;
    }
    return true;
}

bool has_no_exit(const SlotIndex& suit, const Objective& objective) {
    for (const Seat seat : Each(objective.opponents())) {
        if (forced_wins(suit, seat, objective.side) != 0) return false;
    }
    return true;
}

// A seat's top cards beat all others, and last until it or everyone else has run out.
bool runs(const SlotIndex& suit, Seat seat, int players) {
    const Heights own = suit.lows(suit.held_by(seat));
    const int rounds = std::min(own.size(), suit.longest(all_seats(players) & ~seat_bit(seat)));
    return rounds == 0 ||
           (suit.may_be_at_least(own.from_top(rounds - 1)) & ~suit.held_by(seat)) == 0;
}

// A sweeper whose cards in this suit are all tokens cannot discard them, and must win every round
// that it follows to. Say that a stopper has n cards over the sweeper's nth highest, and plays one
// to every round: the sweeper can beat only n - 1 of them. The stopper discards them last, and so
// never has to, since hands are equal and the sweeper has n cards here too. None of that holds
// for a pooled pair, in which one seat can throw its tokens on the other's tricks.
bool is_stopped(const SlotIndex& suit, const Objective& objective, Seat sweeper) {
    if (objective.pooled) return false;
    for (const int slot : Each(suit.held_by(sweeper))) {
        if ((suit.kind(slot).tally + objective.every_trick).tokens() == 0) return false;
    }
    const Heights winners = suit.highs(suit.held_by(sweeper));
    const bool ours = objective.is_ours(seat_bit(sweeper));
    for (const Seat stopper : Each(ours ? objective.opponents() : objective.side)) {
        const Heights guards = suit.lows(suit.held_by(stopper));
        for (int place = 0; place < std::min(winners.size(), guards.size()); ++place) {
            if (guards.from_top(place) > winners.from_top(place)) return true;
        }
    }
    return false;
}

template <typename Bits>
void add_seat(Bits& seats, Seat seat) {
    seats |= static_cast<Bits>(seat_bit(seat));
}

}  // namespace

// Every holder follows to every round, so there are no more leads than in the leaders' longest
// hand. Those under the seat's nth lowest card can be ducked only by the n - 1 cards under that.
// The seat plays its highest card that ducks, or else its highest, and it discards from the top. No
// round then raises any of these shortfalls, and one that it cannot duck lowers them all.
int forced_wins(const SlotIndex& suit, Seat seat, Seats leaders) {
    const Heights own = suit.highs(suit.held_by(seat));
    const Slots leads = suit.held_by_any(leaders);
    const int rounds = std::min(own.size(), suit.longest(leaders));
    int wins = 0;
    for (int place = 0; place < rounds; ++place) {
        const int under = size_of(leads & suit.may_be_at_most(own.from_bottom(place)));
        wins = std::max(wins, std::min(under, rounds) - place);
    }
    return wins;
}

SuitFacts facts_of(const SlotIndex& suit, const Objective& objective, const Cuts& cuts) {
    SuitFacts facts;
    for (const int slot : Each(suit.all())) {
        const Kind& kind = suit.kind(slot);
        facts.tally += kind.tally;
        add_seat(facts.holders, suit.owner(slot));
        if (kind.bars_heart_lead) add_seat(facts.bar_hearts, suit.owner(slot));
        if (!kind.is_joker) continue;
        const Slots captors = suit.may_be_at_least(suit.low(slot));
        for (const int captor : Each(captors)) add_seat(facts.captors, suit.owner(captor));
        facts.our_captors = static_cast<std::uint8_t>(size_of(captors & suit.held_by(0)));
    }
    facts.forced = static_cast<std::uint8_t>(forced_wins(suit, 0, objective.opponents()));

    // While the Joker is about, a discard can take a trick. Only a side with no such card is safe.
    if (cuts.safe_hand && !objective.is_ours(facts.captors) && is_safe(suit, objective)) {
        facts.claims |= SuitFacts::safe;
    }
    if (facts.captors != 0) return facts;

    if (cuts.no_exit && has_no_exit(suit, objective)) facts.claims |= SuitFacts::no_exit;
    for (Seat seat = 0; seat < objective.players; ++seat) {
        if (cuts.top_winners && runs(suit, seat, objective.players)) add_seat(facts.claims, seat);
        if (cuts.stoppers && is_stopped(suit, objective, seat)) add_seat(facts.stopped, seat);
    }
    return facts;
}

}  // namespace heartless
