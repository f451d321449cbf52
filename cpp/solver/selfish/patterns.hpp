// A pattern is what is left of one suit, as the holder and the kind of each card from low to high.
// Positions with the same four patterns differ only in the names of their cards, which stand in the
// same order. So the play is the same in both, and its ties are broken alike.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "solver/objective.hpp"

namespace heartless::selfish {

class Patterns {
public:
    static constexpr int bits_in_name = suit_count * suit_size;

    // For `cards` and any part of them. `holders` is by card.
    Patterns(const Rules& rules, const Objective& worths, Cards cards,
             const std::array<Seat, 64>& holders);

    // Equal only for the same four patterns.
    std::uint64_t name(Cards live) const {
        std::uint64_t name = 0;
        for (int suit = 0; suit < suit_count; ++suit)
            name = name << suit_size | numbers_[index(live, suit)];
        return name;
    }

    // The cards that are the lowest of their suit, or of another kind than the next one down.
    Cards first_of_kinds(Cards live) const {
        Cards cards = 0;
        for (int suit = 0; suit < suit_count; ++suit)
            cards |= Cards{first_of_kinds_[index(live, suit)]} << (suit * lane_width);
        return cards;
    }

private:
    static constexpr std::size_t lanes = std::size_t{2} << ace;

    static std::size_t index(Cards live, int suit) {
        return suit * lanes + (live >> (suit * lane_width) & (lanes - 1));
    }

    std::vector<std::uint16_t> numbers_;
    std::vector<std::uint16_t> first_of_kinds_;
};

}  // namespace heartless::selfish
