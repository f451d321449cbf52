#include "solver/suits/rounds.hpp"

#include <algorithm>

namespace heartless {
namespace {

template <typename T>
int length_of(const std::vector<T>& items) {
    return static_cast<int>(items.size());
}

}  // namespace

void Rounds::start(const SlotIndex& suit, Detail detail) {
    suit_ = &suit;
    detail_ = detail;
    followers_ = suit.holders() & ~us;
    leads_.clear();
    replies_.clear();
    finishes_.clear();
}

// Has no slots if the card cannot lie between these heights.
Rounds::Play Rounds::narrowed(Play play, int low, int high) const {
    play.slots &= suit_->may_be_at_least(low) & suit_->may_be_at_most(high);
    if (play.slots == 0) return play;
    play.low = std::max({play.low, low, suit_->low(lowest(play.slots))});
    play.high = std::min({play.high, high, suit_->high(highest(play.slots))});
    if (play.low > play.high) play.slots = 0;
    return play;
}

template <typename Action>
void Rounds::for_each_choice_of_groups(Seats seats, const Action& action) {
    if (seats == 0) return action();
    const Seat seat = lowest(seats);
    for (Slots rest = suit_->held_by(seat); rest != 0;) {
        const Slots group = suit_->in_group_of(lowest(rest));
        rest &= ~group;
        plays_[seat] = {group, group, suit_->low(lowest(group)), suit_->high(highest(group))};
        for_each_choice_of_groups(seats & (seats - 1), action);
    }
}

void Rounds::list_our_leads(const SlotIndex& suit, Detail detail, bool lowest_only) {
    start(suit, detail);
    add_lead(0, 0, 0, top_height);
    if (!lowest_only) return;
    for (Reply& reply : replies_) reply.worth_trying = suit.under(reply.slot) == 0;
}

void Rounds::list_their_leads(const SlotIndex& suit, Detail detail, bool lowest_only, Seats leaders,
                              const Cuts& cuts) {
    start(suit, detail);
    for (const Seat leader : Each(leaders & followers_)) {
        const Seats early = followers_ & ~(seat_bit(leader) - 1);
        for_each_choice_of_groups(early, [&] {
            const Play free = plays_[leader];
            if (lowest_only) plays_[leader] = narrowed(free, 0, height_of(0));
            if (plays_[leader].slots != 0) add_leads_by_gap(leader, early);
            plays_[leader] = free;
        });
    }
    // Leads that name their cards never cover each other.
    if (cuts.dominated_leads && detail != Detail::cards) mark_dominated_leads();
}

void Rounds::add_leads_by_gap(Seat leader, Seats early) {
    const Heights ours = suit_->lows(suit_->held_by(0));
    for (int gap = 0; gap <= ours.size(); ++gap) {
        add_lead(leader, early, gap == 0 ? 0 : ours.from_bottom(gap - 1) + 1,
                 gap == ours.size() ? top_height : ours.from_bottom(gap) - 1);
    }
}

// The best card of the `early` seats lies between `floor` and `ceiling`.
void Rounds::add_lead(Seat leader, Seats early, int floor, int ceiling) {
    const PerSeat<Play> free = plays_;
    bool all_fit = true;
    bool one_reaches = early == 0;
    for (const Seat seat : Each(early)) {
        plays_[seat] = narrowed(free[seat], 0, ceiling);
        all_fit = all_fit && plays_[seat].slots != 0;
        one_reaches = one_reaches || plays_[seat].high >= floor;
    }
    if (all_fit && one_reaches) {
        const int first = length_of(replies_);
        if (suit_->held_by(0) == 0) add_reply(no_card, early, floor);
        for (const int slot : Each(suit_->held_by(0))) add_reply(slot, early, floor);
        leads_.push_back({leader, 0, floor, first, length_of(replies_) - first});
    }
    plays_ = free;
}

void Rounds::add_reply(int slot, Seats early, int floor) {
    Reply reply{slot, true, length_of(finishes_), 0};
    if (slot != no_card && contains(suit_->in_group_of(slot), static_cast<Card>(slot + 1))) {
        const int between = suit_->low(slot) + 1;
        reply.worth_trying = suit_->low(slot + 1) > between + 1 || floor == between;
    }
    replies_.push_back(reply);
    for_each_choice_of_groups(followers_ & ~early, [&] {
        if (floor == 0) return add_finishes(slot);
        for (const Seat best : Each(early)) {
            const Play free = plays_[best];
            plays_[best] = narrowed(free, floor, top_height);
            if (plays_[best].slots != 0) add_finishes(slot);
            plays_[best] = free;
        }
    });
}

// One finish for each seat that can win with the cards of `plays_`.
void Rounds::add_finishes(int slot) {
    const Slots ours = slot == no_card ? 0 : 1U << slot;
    int floor = slot == no_card ? 0 : suit_->low(slot);
    const int our_height = floor;
    Slots groups = ours;
    for (const Seat seat : Each(followers_)) {
        floor = std::max(floor, plays_[seat].low);
        groups |= plays_[seat].group;
    }
    const auto under = [&](int height, Seats seats) {
        Slots slots = 0;
        for (const Seat seat : Each(seats)) slots |= plays_[seat].slots;
        return slots & suit_->may_be_at_most(height);
    };
    if (ours != 0 && our_height == floor) add_finish({ours | under(floor, followers_), groups, us});
    for (const Seat seat : Each(followers_)) {
        const Play& winner = plays_[seat];
        if (winner.high < floor) continue;
        add_finish({ours | (winner.slots & suit_->may_be_at_least(floor)) |
                        under(winner.high, followers_ & ~seat_bit(seat)),
                    groups, seat_bit(seat)});
    }
}

void Rounds::add_finish(Finish finish) {
    Reply& reply = replies_.back();
    for (Finish& other : std::span(finishes_).subspan(reply.first)) {
        const bool alike = detail_ >= Detail::gaps ? (other.winners == us) == (finish.winners == us)
                                                   : other.winners == finish.winners;
        if (alike && other.groups == finish.groups) {
            other.candidates |= finish.candidates;
            other.winners |= finish.winners;
            return;
        }
    }
    finishes_.push_back(finish);
    ++reply.size;
}

// Whatever we reply, each real round that `worse` stands for is among those of `better`.
bool Rounds::covers(const Lead& better, const Lead& worse) const {
    for (int index = 0; index < worse.size; ++index) {
        const auto wider = finishes(replies(better)[index]);
        for (const Finish& finish : finishes(replies(worse)[index])) {
            const auto includes_it = [&](const Finish& other) {
                return other.groups == finish.groups && (finish.winners & ~other.winners) == 0 &&
                       (finish.candidates & ~other.candidates) == 0;
            };
            if (std::ranges::none_of(wider, includes_it)) return false;
        }
    }
    return true;
}

// An answer to a covering lead serves for the covered one too, provided that it needs no more
// knowledge. It does not if its leader sits no earlier, for then we see no more discards before our
// turn. Only a lead that is not itself marked by its own leader may mark another, so one remains.
void Rounds::mark_dominated_leads() {
    for (Lead& worse : leads_) {
        for (const Lead& better : leads_) {
            if (&better != &worse && better.leader >= worse.leader &&
                !has_seat(better.outdone_by | worse.outdone_by, better.leader) &&
                covers(better, worse)) {
                worse.outdone_by |= seat_bit(better.leader);
            }
        }
    }
}

}  // namespace heartless
