#include "solver/suits/holding.hpp"

#include <algorithm>
#include <span>

namespace heartless {
namespace {

constexpr std::uint64_t in_slot(int slot, int nibble) {
    return static_cast<std::uint64_t>(nibble) << (4 * slot);
}

constexpr std::uint64_t without_slot(std::uint64_t word, int slot) {
    const std::uint64_t earlier = in_slot(slot, 1) - 1;
    return (word & earlier) | ((word >> 4) & ~earlier);
}

// Takes one from each nibble that is at least `least`.
constexpr std::uint64_t lowered_from(std::uint64_t word, int least) {
    constexpr std::uint64_t bytes = 0x0101'0101'0101'0101U;
    const auto carries = [&](std::uint64_t nibbles) {
        return ((nibbles & 15 * bytes) + (16 - least) * bytes) & 16 * bytes;
    };
    return word - (carries(word) >> 4 | carries(word >> 4));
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
    PerSeat<unsigned> ranks{};
    unsigned used = 0;
    for (int slot = 0; slot < size_; ++slot) {
        const unsigned ends = (1U << low(slot)) | (1U << high(slot));
        ranks[layout.groups[group(slot)].owner] |= ends;
        used |= ends;
    }
    // A carry runs up from each rank to the next that is used.
    const auto merging = [&](unsigned own) { return (~used + 2 * own) & own; };
    unsigned merged = 0;
    if (detail > Detail::ranks) {
        merged = merging(used & ~ranks[0]);
    } else {
        for (const unsigned own : std::span(ranks).subspan(1)) merged |= merging(own);
    }

    // Each rank that is lost takes itself and those over it down by one, but none under 0.
    Holding result = *this;
    const unsigned lost = (merged | ~used) & ((2U << highest(used | 1)) - 1);
    for (unsigned rest = lost; rest != 0; rest ^= 1U << highest(rest)) {
        const int rank = std::max<int>(highest(rest), 1);
        result.lows_ = lowered_from(result.lows_, rank);
        result.highs_ = lowered_from(result.highs_, rank);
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
