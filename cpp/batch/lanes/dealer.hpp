// game/deal.hpp, with a deal in each lane.
#pragma once

#include "batch/lanes/random.hpp"

namespace heartless::HEARTLESS_LANES {

class Dealer {
public:
    explicit Dealer(const Rules& rules) : rules_(&rules) {
        const Pack pack(rules);
        size_ = pack.size;
        for (int number = 0; number < size_; ++number) {
            const Card card = pack.cards[number];
            bits_[number] = each_lane(1 << rank_of(card));
            if (number == 0 || suit_of(card) != stretches_[stretch_count_ - 1].suit) {
                stretches_[stretch_count_++].suit = suit_of(card);
            }
            stretches_[stretch_count_ - 1].end = number + 1;
        }
    }

    void deal(std::uint64_t seed, std::uint64_t first, PerSeat<Hand>& hands, Hand& widow) const {
        std::array<Fraction, most_cards> fractions;
        draw(seed, first, deal_stream, size_, fractions.data());
        Places places;
        Lanes undealt = each_lane(size_);
        for (int card = 0; card < size_; ++card, undealt -= 1) {
            places[card] = take_below(fractions[card], undealt);
        }

        const Hand pack = in_each_lane(rules_->pack);
        widow = pack;
        for (Seat seat = 0; seat < rules_->players; ++seat) {
            const int room = (seat + 1) * rules_->hand_size;
            hands[seat] = common(widow, room == size_ ? pack : cards_within(room, places));
            for (int suit = 0; suit < suit_count; ++suit) widow[suit] ^= hands[seat][suit];
        }
    }

private:
    using Places = std::array<Lanes, most_cards>;  // By card, which of the free places it drew.

    // Cards of one suit that are dealt one after another. The Joker comes apart from the hearts.
    struct Stretch {
        Suit suit = clubs;
        int end = 0;
    };

    // The cards that fill the first `room` places. How those are split between seats is no matter.
    HEARTLESS_INLINE Hand cards_within(int room, const Places& places) const {
        Hand cards;
        clear(cards);
        Lanes still_free = each_lane(room);
        int card = 0;
        for (const Stretch& stretch : std::span(stretches_).first(stretch_count_)) {
            Lanes bits{};
            HEARTLESS_UNROLL(4)
            for (; card < stretch.end; ++card) {
                const Mask within = still_free > places[card];
                still_free += within;
                bits |= within & bits_[card];
            }
            cards[stretch.suit] |= bits;
        }
        return cards;
    }

    std::array<Lanes, most_cards> bits_;
    std::array<Stretch, suit_count + 1> stretches_;
    int stretch_count_ = 0;
    int size_ = 0;
    const Rules* rules_;
};

}  // namespace heartless::HEARTLESS_LANES
