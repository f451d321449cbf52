#include "solver/ordering/suit_features.hpp"

#include <algorithm>

namespace heartless {
namespace {

class SuitDescriber {
public:
    SuitDescriber(const SlotIndex& suit, const Facts& facts, const Objective& objective)
        : suit_(&suit),
          facts_(&facts),
          objective_(&objective),
          ours_(suit.held_by_any(objective.side)),
          theirs_(suit.all() & ~ours_),
          our_heights_(suit.lows(ours_)),
          stake_(std::min(static_cast<int>(stake_of(facts.tally)), 2)) {}

    SuitFeatures describe() {
        features_.stake = static_cast<std::uint8_t>(stake_);
        measure_seats();
        add_lengths();
        add_ranks();
        add_dear_card();
        return features_;
    }

private:
    void add(Feature one) {
        features_.before += feature::in_role(feature::before, one);
        features_.after += feature::in_role(feature::after, one);
    }

    int theirs_under_our(int place) const {
        if (place >= our_heights_.size()) return 0;
        return count(theirs_ & suit_->may_be_at_most(our_heights_.from_bottom(place)));
    }

    void measure_seats() {
        for (const Seat seat : Each(facts_->holders)) {
            const Slots own = suit_->held_by(seat);
            const Slots rivals = (own & ours_) != 0 ? theirs_ : ours_;
            int masters = 0;
            int lows = 0;
            for (const int slot : Each(own)) {
                masters +=
                    static_cast<int>((suit_->may_be_at_least(suit_->high(slot) + 1) & ~own) == 0);
                lows += static_cast<int>((suit_->over(slot) & rivals) != 0);
            }
            features_.length[seat] = static_cast<std::uint8_t>(count(own));
            features_.masters[seat] = static_cast<std::uint8_t>(masters);
            features_.lows[seat] = static_cast<std::uint8_t>(lows);
        }
    }

    void add_lengths() {
        const Seats followers = facts_->holders & objective_->opponents();
        const int voids = count(objective_->opponents() & ~followers);
        const int length = count(ours_);
        int shortest = followers == 0 ? 1 : most_in_suit;
        for (const Seat seat : Each(followers))
            shortest = std::min<int>(shortest, features_.length[seat]);
        add(feature::our_length_and_their_longest(stake_, length, suit_->longest(followers)));
        add(feature::our_length_shortest_and_voids(stake_, length, shortest - 1, voids));
        add(feature::their_length(stake_of(facts_->tally), count(theirs_)));
        add(feature::void_count_and_last_seat(length, voids,
                                              features_.length[objective_->players - 1]));
    }

    void add_ranks() {
        const int length = count(ours_);
        int danger = 0;
        int exits = 0;  // Our cards that some opponent must beat.
        int forced_wins = 0;
        for (int place = 0; place < length; ++place) {
            const int height = our_heights_.from_bottom(place);
            bool exit = false;
            for (const Seat seat : Each(facts_->holders & objective_->opponents())) {
                exit = exit || (features_.length[seat] > place &&
                                (suit_->held_by(seat) & suit_->may_be_at_most(height)) == 0);
            }
            const int excess = theirs_under_our(place) - place;
            danger += std::clamp(excess, 0, 4);
            exits += static_cast<int>(exit);
            forced_wins += static_cast<int>(!exit && excess > 0 &&
                                            place < suit_->longest(objective_->opponents()));
        }
        const int over =
            length == 0 ? 0 : count(theirs_ & suit_->may_be_at_least(our_heights_.from_top(0)));
        add(feature::under_our_lowest_two(stake_, theirs_under_our(0), theirs_under_our(1)));
        add(feature::length_and_over_our_highest(stake_, length, over));
        add(feature::danger(stake_, danger));
        add(feature::exits_and_forced_wins(stake_, exits, forced_wins));
        add(feature::safety_and_masters(stake_, facts_->claims / Facts::safe,
                                        features_.masters[0]));
    }

    void add_dear_card() {
        int dearest = -1;
        for (const int slot : Each(suit_->all())) {
            const Tally tally = suit_->group(slot).kind.tally;
            if (stake_of(tally) >= Stake::heavy &&
                (dearest < 0 || tally.heavy() > suit_->group(dearest).kind.tally.heavy())) {
                dearest = slot;
            }
        }
        if (dearest < 0) return;
        const Seat owner = suit_->group(dearest).owner;
        add(feature::dear_card_holder_guards_over_under(
            objective_->is_ours(seat_bit(owner)), features_.length[owner] - 1,
            count(ours_ & suit_->over(dearest)), count(ours_ & suit_->under(dearest))));
    }

    const SlotIndex* suit_;
    const Facts* facts_;
    const Objective* objective_;
    Slots ours_;
    Slots theirs_;
    Heights our_heights_;
    int stake_;
    SuitFeatures features_;
};

}  // namespace

SuitFeatures features_of(const SlotIndex& suit, const Facts& facts, const Objective& objective) {
    return SuitDescriber(suit, facts, objective).describe();
}

}  // namespace heartless
