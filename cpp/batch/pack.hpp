// The order in which `random_deal` hands out the cards.
#pragma once

#include <array>
#include <cstddef>

#include "game/rules.hpp"

namespace heartless {

inline constexpr std::size_t most_cards = 52;

struct Pack {
    explicit Pack(const Rules& rules) {
        for (const Move move : Each(rules.to_moves(rules.pack)))
            cards[size++] = rules.to_card(move);
    }

    std::array<Card, most_cards> cards{};
    int size = 0;
};

}  // namespace heartless
