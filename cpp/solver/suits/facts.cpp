#include "solver/suits/facts.hpp"

#include <algorithm>

namespace heartless {
namespace {

static_assert(field_count<Rules>() == 33,
              "these bounds assume the rules of play: handle or refuse the new field");

// A seat can stay under the next `rounds` leads if, for each n up to that, its nth lowest card is
// under the leaders' nth lowest. Of those n cards it plays the highest that ducks, and it discards
// from the top. Both keep the condition true, as does any card that the leaders part with.
bool can_duck(const Heights& ducker, const Heights& leaders, int rounds) {
    for (int place = 0; place < std::min({rounds, ducker.size(), leaders.size()}); ++place) {
        if (ducker.from_bottom(place) >= leaders.from_bottom(place)) return false;
    }
    return true;
}

// Every holder follows to every round, so the opponents lead no more often than their longest.
bool is_safe(const SlotIndex& suit, const Objective& objective) {
    const Heights theirs = suit.lows(suit.held_by_any(objective.opponents()));
    const int rounds = suit.longest(objective.opponents());
    for (const Seat seat : Each(objective.side)) {
        if (!can_duck(suit.highs(suit.held_by(seat)), theirs, rounds)) return false;
    }
    return true;
}

bool has_no_exit(const SlotIndex& suit, const Objective& objective) {
    if (!objective.is_one_seat()) return false;
    const Heights ours = suit.lows(suit.held_by(0));
    for (const Seat seat : Each(objective.opponents())) {
        if (!can_duck(suit.highs(suit.held_by(seat)), ours, ours.size())) return false;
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
// never has to, since hands are equal and the sweeper has n cards here too.
bool is_stopped(const SlotIndex& suit, const Objective& objective, Seat sweeper) {
    for (const int slot : Each(suit.held_by(sweeper))) {
        if ((suit.group(slot).kind.tally + objective.every_trick).tokens() == 0) return false;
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

Facts facts_of(const SlotIndex& suit, const Objective& objective, const Cuts& cuts) {
    Facts facts;
    bool has_joker = false;
    Seats captors = 0;
    for (const int slot : Each(suit.all())) {
        const Group& group = suit.group(slot);
        facts.tally += group.kind.tally;
        add_seat(facts.holders, group.owner);
        if (group.kind.bars_heart_lead) add_seat(facts.bar_hearts, group.owner);
        has_joker = has_joker || group.kind.capture == Capture::joker;
        if (group.kind.capture != Capture::nothing) captors |= seat_bit(group.owner);
    }

    // While the Joker is about, a discard can take a trick. Only a side with no such card is safe.
    if (cuts.safe_hand && !(has_joker && objective.is_ours(captors)) && is_safe(suit, objective)) {
        facts.claims |= Facts::safe;
    }
    if (has_joker) return facts;

    if (cuts.no_exit && has_no_exit(suit, objective)) facts.claims |= Facts::no_exit;
    for (Seat seat = 0; seat < objective.players; ++seat) {
        if (cuts.top_winners && runs(suit, seat, objective.players)) add_seat(facts.claims, seat);
        if (cuts.stoppers && is_stopped(suit, objective, seat)) add_seat(facts.stopped, seat);
    }
    return facts;
}

}  // namespace heartless
