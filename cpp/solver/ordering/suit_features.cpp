#include "solver/ordering/suit_features.hpp"

#include <algorithm>

namespace heartless {
namespace {

class SuitDescriber {
public:
    SuitDescriber(const SlotIndex& suit, const SuitFacts& facts, const Objective& objective,
                  const Network& network)
        : suit_(&suit),
          facts_(&facts),
          objective_(&objective),
          network_(&network),
          ours_(suit.held_by_any(objective.side)),
          theirs_(suit.all() & ~ours_),
          our_heights_(suit.lows(ours_)),
          stake_(std::min(static_cast<int>(stake_of(facts.tally)), 2)) {}

    SuitFeatures describe(Detail detail) {
        features_.stake = static_cast<std::uint8_t>(stake_);
        measure_seats();
        add_lengths();
        add_ranks();
        add_points();
        if (detail <= Detail::ranks) measure_dangers();
        return features_;
    }

private:
    void add(Feature one) {
        const NoTerms none(*network_);
        features_.before = (none + features_.before + feature::in_role(feature::before, one)).sum();
        features_.after = (none + features_.after + feature::in_role(feature::after, one)).sum();
    }

    int theirs_under_our(int place) const {
        if (place >= our_heights_.size()) return 0;
        return size_of(theirs_ & suit_->may_be_at_most(our_heights_.from_bottom(place)));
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
            features_.length[seat] = static_cast<std::uint8_t>(size_of(own));
            features_.masters[seat] = static_cast<std::uint8_t>(masters);
            features_.lows[seat] = static_cast<std::uint8_t>(lows);
        }
    }

    void measure_dangers() {
        for (const Seat seat : Each(facts_->holders)) {
            const Seats rivals =
                has_seat(objective_->side, seat) ? objective_->opponents() : objective_->side;
            features_.wins[seat] = static_cast<std::uint8_t>(forced_wins(*suit_, seat, rivals));
            const Slots ducks =
                suit_->may_be_at_most(suit_->lows(suit_->held_by(seat)).from_bottom(0));
            for (const Seat rival : Each(rivals & facts_->holders)) {
                if ((suit_->held_by(rival) & ducks) == 0)
                    features_.exits |= static_cast<std::uint8_t>(seat_bit(seat));
            }
        }
    }

    void add_lengths() {
        const Seats followers = facts_->holders & objective_->opponents();
        const int voids = size_of(objective_->opponents() & ~followers);
        const int length = size_of(ours_);
        int shortest = followers == 0 ? 1 : most_in_suit;
        for (const Seat seat : Each(followers))
            shortest = std::min<int>(shortest, features_.length[seat]);
        add(feature::our_length_and_their_longest(stake_, length, suit_->longest(followers)));
        add(feature::our_length_shortest_and_voids(stake_, length, shortest - 1, voids));
        add(feature::their_length(stake_of(facts_->tally), size_of(theirs_)));
        add(feature::forced_and_their_longest(stake_, facts_->forced, suit_->longest(followers)));
        add(feature::void_count_and_last_seat(length, voids,
                                              features_.length[objective_->players - 1]));
    }

    void add_ranks() {
        const int length = size_of(ours_);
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
            length == 0 ? 0 : size_of(theirs_ & suit_->may_be_at_least(our_heights_.from_top(0)));
        add(feature::under_our_lowest_two(stake_, theirs_under_our(0), theirs_under_our(1)));
        add(feature::length_and_over_our_highest(stake_, length, over));
        add(feature::danger(stake_, danger));
        add(feature::exits_and_forced_wins(stake_, exits, forced_wins));
        add(feature::safety_and_masters(stake_, facts_->claims / SuitFacts::safe,
                                        features_.masters[0]));
    }

    void add_points() {
        int our_penalty = 0;
        for (const int slot : Each(suit_->all())) {
            const Tally tally = suit_->kind(slot).tally;
            const Seat owner = suit_->owner(slot);
            const bool ours = has_seat(objective_->side, owner);
            if (ours) our_penalty += tally.penalty();
            if (stake_of(tally) < Stake::heavy) continue;
            add(feature::dear_card_holder_guards_over_under(
                stake_of(tally) == Stake::reward, ours, features_.length[owner] - 1,
                size_of(ours_ & suit_->over(slot)), size_of(ours_ & suit_->under(slot))));
        }
        add(feature::suit_penalty(scale_of(facts_->tally.penalty())));
        add(feature::our_penalty(scale_of(our_penalty)));
    }

    const SlotIndex* suit_;
    const SuitFacts* facts_;
    const Objective* objective_;
    const Network* network_;
    Slots ours_;
    Slots theirs_;
    Heights our_heights_;
    int stake_;
    SuitFeatures features_;
};

}  // namespace

SuitFeatures features_of(const SlotIndex& suit, const SuitFacts& facts, const Objective& objective,
                         const Network& network, Detail detail) {
    return SuitDescriber(suit, facts, objective, network).describe(detail);
}

}  // namespace heartless
