// The suits of the real game as partition search compares them: see search/partition.hpp.
#pragma once

#include <array>
#include <atomic>
#include <cstdint>
#include <unordered_map>
#include <vector>

#include "solver/suits/arena.hpp"
#include "solver/suits/family.hpp"

namespace heartless {

// The owner and kind of each live card of a suit, from low to high. Orders of the same cards form
// families, as the relaxed game's holdings do in family.hpp.
struct Order {
    using Agreements = std::array<std::atomic<std::uint16_t>, Kinship::most_members>;

    std::uint16_t family = 0;
    std::uint8_t place = 0;

    // For each member, by its place: bit n says that the lowest n cards of both are the same ones,
    // in whatever order. It is filled in as they join.
    Agreements agreements{};
};

// The orders of one suit. Not for several threads at once.
class Orders {
public:
    // Without `in_families`, each order is a family of its own.
    Orders(bool in_families, Arena& arena) : in_families_(in_families), arena_(&arena) {}

    // `label_of` gives for each card a nibble that stands for its holder and kind.
    const Order* of(Cards live, const std::array<std::uint8_t, 64>& label_of);

    std::size_t families() const { return families_; }

private:
    struct Member {
        std::uint64_t labels;  // A nibble for each card.
        Order* order;
    };

    bool in_families_;
    Arena* arena_;
    std::unordered_map<std::uint64_t, std::vector<Member>> by_cards_;
    std::uint16_t families_ = 0;
};

}  // namespace heartless
