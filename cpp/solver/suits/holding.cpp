#include "solver/suits/holding.hpp"

namespace heartless {
namespace {

constexpr std::uint64_t in_slot(int slot, int nibble) {
    return static_cast<std::uint64_t>(nibble) << (4 * slot);
}

constexpr std::uint64_t without_slot(std::uint64_t word, int slot) {
    const std::uint64_t earlier = in_slot(slot, 1) - 1;
    return (word & earlier) | ((word >> 4) & ~earlier);
}

}  // namespace

Holding::Holding(const Layout& layout, const PerSeat<Cards>& hands, Cards live) {
    for (int index = 0; index < layout.size; ++index) {
        const auto [owner, cards] = layout.groups[index];
        for (const Card card : Each(cards & hands[owner] & live)) {
            groups_ |= in_slot(size_, index);
            kinds_ |= in_slot(size_, layout.name_of(layout.kinds[rank_of(card)]));
            lows_ |= in_slot(size_++, rank_of(card));
        }
    }
    highs_ = lows_;
}

Holding Holding::without_one_of(Slots candidates, bool to_our_trick) const {
    Holding rest = *this;
    while (candidates != 0) {
        const int top = highest(candidates);
        int bottom = top;
        while (candidates != 0 && group(highest(candidates)) == group(top)) {
            bottom = highest(candidates);
            candidates ^= 1U << bottom;
        }
        rest.groups_ = without_slot(rest.groups_, top);
        rest.kinds_ = without_slot(rest.kinds_, to_our_trick ? top : bottom);
        rest.lows_ = without_slot(rest.lows_, top);
        rest.highs_ = without_slot(rest.highs_, bottom);
        --rest.size_;
    }
    return rest;
}

Holding Holding::canonical(const Layout& layout, Detail detail) const {
    // Neighbouring ranks merge when they have the same opponent for a label: a hand never plays
    // against itself. With less detail, all opponents share one label.
    std::array<std::uint8_t, lane_width> label{};
    unsigned used = 0;
    for (int slot = 0; slot < size_; ++slot) {
        const Seat owner = layout.groups[group(slot)].owner;
        label[low(slot)] = label[high(slot)] =
            static_cast<std::uint8_t>(detail > Detail::ranks && owner != 0 ? 1 : owner);
        used |= (1U << low(slot)) | (1U << high(slot));
    }
    std::array<std::uint8_t, lane_width> renumbered{};
    int next = -1;
    int previous = 0;
    for (const int rank : Each(used)) {
        next += static_cast<int>(label[rank] == 0 || label[rank] != previous);
        previous = label[rank];
        renumbered[rank] = static_cast<std::uint8_t>(next);
    }
    Holding result = *this;
    result.lows_ = result.highs_ = 0;
    for (int slot = 0; slot < size_; ++slot) {
        result.lows_ |= in_slot(slot, renumbered[low(slot)]);
        result.highs_ |= in_slot(slot, renumbered[high(slot)]);
    }
    return result;
}

std::uint64_t Holding::hash() const {
    auto mixed = static_cast<std::uint64_t>(size_);
    for (const std::uint64_t word : {groups_, kinds_, lows_, highs_}) {
        mixed = (mixed ^ (mixed >> 29) ^ word) * 0x9E3779B97F4A7C15U;
    }
    return mixed >> 32;
}

}  // namespace heartless
