// What is left of one suit, where the opponents' ranks may be known only within ranges.
#pragma once

#include <cstdint>

#include "solver/suits/layout.hpp"

namespace heartless {

// How much a holding remembers of the opponents' ranks.
enum class Detail : std::uint8_t {
    ranks,    // How they compare with every other seat's cards.
    winners,  // Only how they compare with the cards of seat 0.
    gaps,     // Likewise, and it is even left open which of them has won a trick.
};

// A set of a holding's slots.
using Slots = unsigned;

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

    // The cards of `layout` that are among `live`.
    Holding(const Layout& layout, Cards live);

    int size() const { return size_; }
    int group(int slot) const { return nibble(groups_, slot); }
    int low(int slot) const { return nibble(lows_, slot); }
    int high(int slot) const { return nibble(highs_, slot); }

    // Takes one card from each group that has slots in `candidates`, without settling which. The
    // lows lose the highest candidate, and the highs the lowest, so every choice fits the ranges.
    Holding without_one_of(Slots candidates) const;

    // Renumbers the ranks as tightly as `detail` allows, so that alike holdings become equal.
    Holding canonical(const Layout& layout, Detail detail) const;

    // The same for holdings that differ only in their ranks.
    std::uint64_t shape() const { return groups_ << 4 | static_cast<std::uint64_t>(size_); }

    std::uint64_t hash() const;
    bool operator==(const Holding&) const = default;

private:
    static int nibble(std::uint64_t word, int slot) {
        return static_cast<int>((word >> (4 * slot)) & 15U);
    }

    std::uint64_t groups_ = 0;
    std::uint64_t lows_ = 0;
    std::uint64_t highs_ = 0;
    int size_ = 0;
};

}  // namespace heartless
