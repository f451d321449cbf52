// A holding's slots as sets, so that questions about ranks are bit operations.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "solver/suits/holding.hpp"

namespace heartless {

// Heights are ranks with room between them, since a range also stands for the cards inside it.
constexpr int height_of(int rank) { return 2 * rank + 1; }
inline constexpr int top_height = height_of(most_in_suit - 1) + 1;

// Heights from low to high.
class Heights {
public:
    void insert(int height) {
        int place = size_++;
        for (; place > 0 && heights_[place - 1] > height; --place) {
            heights_[place] = heights_[place - 1];
        }
        heights_[place] = static_cast<std::uint8_t>(height);
    }

    int size() const { return size_; }
    int from_bottom(int place) const { return heights_[place]; }
    int from_top(int place) const { return heights_[size_ - 1 - place]; }

private:
    std::array<std::uint8_t, most_in_suit> heights_{};
    int size_ = 0;
};

class SlotIndex {
public:
    SlotIndex(const Layout& layout, const Holding& holding, Detail detail)
        : layout_(&layout), holding_(&holding), detail_(detail) {
        for (int slot = 0; slot < holding.size(); ++slot) {
            const Slots one = 1U << slot;
            held_by_[owner(slot)] |= one;
            in_group_[holding.group(slot)] |= one;
            of_kind_[holding.kind(slot)] |= one;
            at_most_[low(slot)] |= one;
            at_least_[high(slot)] |= one;
        }
        for (int height = 1; height <= top_height; ++height) {
            at_most_[height] |= at_most_[height - 1];
            at_least_[top_height - height] |= at_least_[top_height - height + 1];
        }
    }

    Seat owner(int slot) const { return layout_->groups[holding_->group(slot)].owner; }
    const Kind& kind(int slot) const { return layout_->kinds[holding_->kind(slot)]; }
    int low(int slot) const { return height_of(holding_->low(slot)); }
    int high(int slot) const { return height_of(holding_->high(slot)); }

    Slots all() const { return at_least_[0]; }
    Slots held_by(Seat seat) const { return held_by_[seat]; }

    // The slots of one hand that need not be told apart from this one.
    Slots in_group_of(int slot) const {
        const Slots group = in_group_[holding_->group(slot)];
        if (detail_ == Detail::grades) return group;
        const Slots alike = group & of_kind_[holding_->kind(slot)];
        if (detail_ != Detail::cards || owner(slot) == 0) return alike;
        return alike & at_most_[low(slot)] & at_least_[low(slot)];
    }

    // The slots whose card may be that low, or that high.
    Slots may_be_at_most(int height) const { return at_most_[height]; }
    Slots may_be_at_least(int height) const { return at_least_[height]; }

    Slots held_by_any(Seats seats) const {
        Slots slots = 0;
        for (const Seat seat : Each(seats)) slots |= held_by_[seat];
        return slots;
    }

    int longest(Seats seats) const {
        int length = 0;
        for (const Seat seat : Each(seats)) length = std::max(length, size_of(held_by_[seat]));
        return length;
    }

    Seats holders() const {
        Seats seats = 0;
        for (Seat seat = 0; seat < max_players; ++seat)
            seats |= held_by_[seat] != 0 ? seat_bit(seat) : 0;
        return seats;
    }

    // The slots whose card may be under, or over, the card of `slot`.
    Slots under(int slot) const { return at_most_[high(slot) - 1]; }
    Slots over(int slot) const { return at_least_[low(slot) + 1]; }

    // The least and the most that these slots' cards may be.
    Heights lows(Slots slots) const {
        Heights heights;
        for (const int slot : Each(slots)) heights.insert(low(slot));
        return heights;
    }
    Heights highs(Slots slots) const {
        Heights heights;
        for (const int slot : Each(slots)) heights.insert(high(slot));
        return heights;
    }

private:
    const Layout* layout_;
    const Holding* holding_;
    Detail detail_;
    PerSeat<Slots> held_by_{};
    std::array<Slots, most_in_suit> of_kind_{};
    std::array<Slots, most_in_suit> in_group_{};
    std::array<Slots, top_height + 1> at_most_{};
    std::array<Slots, top_height + 1> at_least_{};
};

}  // namespace heartless
