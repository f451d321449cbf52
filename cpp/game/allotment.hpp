// Counts, and draws uniformly from, the ways to share cards among places that refuse some.
#pragma once

#include <array>
#include <vector>

#include "game/cards.hpp"
#include "game/random.hpp"
#include "game/seats.hpp"

namespace heartless {

// The seats, and then the widow.
inline constexpr int place_count = max_players + 1;
inline constexpr int widow_place = max_players;

template <typename T>
using PerPlace = std::array<T, place_count>;

// A card that fits one place is pinned there, and one that fits all is free. The rest are choosy:
// each in turn picks a place, in proportion to the ways to finish from there. The free cards are
// then shuffled into the room that is left.
class Allotment {
public:
    // `sizes` add up to the number of cards.
    Allotment(Cards cards, const PerPlace<Cards>& allowed, const PerPlace<int>& sizes);

    // Exact to a double's precision, and zero only if there is none.
    double ways() const { return ways_.empty() ? 0 : ways_[0]; }

    // There must be a way.
    PerPlace<Cards> draw(Random& random) const;

private:
    struct Choosy {
        Card card;
        unsigned places;
    };

    double count_ways(std::size_t placed, std::size_t index, PerPlace<int>& room);

    PerPlace<Cards> pinned_{};
    PerPlace<int> room_{};
    std::vector<Choosy> choosy_;
    Cards free_ = 0;

    // By how many choosy cards each place has so far, as the digits of a mixed-radix number.
    std::vector<double> ways_;
    PerPlace<std::size_t> stride_{};
};

// From 0 up to, but not including, 1.
constexpr double fraction(Random& random) { return random.next() * 0x1p-32; }

// One of `cards`, which must not be empty.
constexpr Card random_card(Cards cards, Random& random) {
    for (int skipped = random.below(count(cards)); skipped > 0; --skipped) cards &= cards - 1;
    return lowest(cards);
}

}  // namespace heartless
