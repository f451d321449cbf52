// Which states of a suit stand for all that another does, so that one proof can serve many.
#pragma once

#include <algorithm>
#include <array>
#include <atomic>
#include <cstdint>
#include <functional>

#include "solver/suits/slot_index.hpp"

namespace heartless {

// For each slot: the cards of other hands that may be under it, those that may be over it, and its
// penalty. An order of the real cards fits a holding's ranges exactly when it has each pair in a
// way that these allow. So of two holdings with the same groups, the one with all the other's bits,
// and no smaller penalty, stands for real suits that are at least as bad for us.
class Freedom {
public:
    Freedom(const SlotIndex& suit, Detail detail) {
        // With less detail than ranks, only the pairs that have a card of seat 0 mean anything.
        for (const int slot : Each(detail <= Detail::ranks ? suit.all() : suit.held_by(0))) {
            const Slots others = ~suit.held_by(suit.owner(slot));
            orders_[slot / 2] |=
                std::uint64_t{(suit.under(slot) & others) << 16 | (suit.over(slot) & others)}
                << 32 * (slot % 2);
        }
        for (const int slot : Each(suit.all()))
            penalties_[slot] = static_cast<std::uint8_t>(suit.kind(slot).tally.penalty());
    }

    bool includes(const Freedom& other) const {
        std::uint64_t lacking = 0;
        for (std::size_t word = 0; word < orders_.size(); ++word)
            lacking |= other.orders_[word] & ~orders_[word];
        if (lacking != 0) return false;
        return penalties_ == other.penalties_ ||
               std::ranges::equal(penalties_, other.penalties_, std::greater_equal());
    }

private:
    std::array<std::uint64_t, most_in_suit / 2> orders_{};  // Two slots in each.
    std::array<std::uint8_t, lane_width> penalties_{};
};

// A *family* is up to 64 suits that differ only in the ranks, or the grades, of their cards. This
// is a state's place in its family, and the members that it can be compared with, as a bit for each
// place. It is among those itself.
struct Kinship {
    static constexpr int most_members = 64;

    bool has_joined() const { return freer.load(std::memory_order_acquire) != 0; }

    std::atomic<std::uint64_t> freer = 0;  // These grow as others join.
    std::atomic<std::uint64_t> tighter = 0;
    std::uint16_t family = 0;  // Among those of its suit.
    std::uint8_t place = 0;
};

}  // namespace heartless
