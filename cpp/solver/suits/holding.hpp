// What is left of one suit, where the opponents' ranks may be known only within ranges.
#pragma once

#include <cstdint>

#include "solver/suits/layout.hpp"

namespace heartless {

// How much a holding remembers of the opponents' ranks.
enum class Detail : std::uint8_t {
    cards,    // All: they name each card that they play, as in the real game.
    ranks,    // How they compare with every other seat's cards.
    winners,  // Only how they compare with the cards of seat 0.
    gaps,     // Likewise, and it is even left open which of them has won a trick.
    grades,   // Likewise, and which card of a graded group has gone.
};

inline constexpr int detail_count = 5;

// A set of a holding's slots.
using Slots = unsigned;

// Quicker than `count` outside the kernels, where that may not use the processor's instruction.
constexpr int size_of(Slots slots) {
    slots -= slots >> 1 & 0x5555U;
    slots = (slots & 0x3333U) + (slots >> 2 & 0x3333U);
    slots = (slots + (slots >> 4)) & 0x0F0FU;
    return static_cast<int>((slots + (slots >> 8)) & 0x1FU);
}

// One slot a card, ordered by group and, within a group, from low to high. A slot says that the
// card's rank lies in low .. high. Ranks are relative: only their order means anything.
//
//     West has played one of K 7 2 under our ace, and we hold the 9 and the 5:
//
//     slot     0   1   2   3        rank  0  1  2  3  4
//     owner   us  us   W   W        card  2  5  7  9  K
//     low      1   3   0   2
//     high     1   3   2   4        West keeps "2 to 7" and "7 to K"
//
// Seat 0 always has exact ranks. A holding with exact ranks only is a suit of the real game.
class Holding {
public:
    Holding() = default;

    // The cards of `layout` that are in `hands`, and among `live`.
    Holding(const Layout& layout, const PerSeat<Cards>& hands, Cards live);

    int size() const { return size_; }
    int group(int slot) const { return nibble(groups_, slot); }
    int kind(int slot) const { return nibble(kinds_, slot); }  // An index of Layout::kinds.
    int low(int slot) const { return nibble(lows_, slot); }
    int high(int slot) const { return nibble(highs_, slot); }

    // Takes one card from each group that has slots in `candidates`, without settling which. The
    // lows lose the highest candidate, and the highs the lowest, so every choice fits the ranges.
    //
    // A graded group loses its dearest candidate if we take the trick, and its cheapest if not. So
    // the real cards left are worth more than these only by what we have already been overcharged.
    Holding without_one_of(Slots candidates, bool to_our_trick) const;

    // Renumbers the ranks as tightly as `detail` allows, so that alike holdings become equal.
    Holding canonical(const Layout& layout, Detail detail) const;

    std::uint64_t hash() const;
    bool operator==(const Holding&) const = default;

private:
    static int nibble(std::uint64_t word, int slot) {
        return static_cast<int>((word >> (4 * slot)) & 15U);
    }

    std::uint64_t groups_ = 0;
    std::uint64_t kinds_ = 0;
    std::uint64_t lows_ = 0;
    std::uint64_t highs_ = 0;
    int size_ = 0;
};

}  // namespace heartless
