// Seeded deals.
#pragma once

#include <cstdint>

#include "game/random.hpp"
#include "game/rules.hpp"
#include "game/seats.hpp"

namespace heartless {

struct Deal {
    PerSeat<Cards> hands{};
    Cards widow = 0;
};

// Each card of the pack, in the public order of moves, draws one of the places still free: seat
// 0's come first, and the widow's last. (seed, index) is the same deal everywhere and for good.
constexpr Deal random_deal(const Rules& rules, std::uint64_t seed, std::uint64_t index) {
    Random random(seed, index);
    Deal deal;
    PerSeat<int> free_places{};
    free_places.fill(rules.hand_size);
    int undealt = count(rules.pack);
    for (const Move move : Each(rules.to_moves(rules.pack))) {
        int place = random.below(undealt--);
        Seat seat = 0;
        while (seat < rules.players && place >= free_places[seat]) place -= free_places[seat++];
        if (seat == rules.players) {
            deal.widow |= rules.to_cards(bit(move));
        } else {
            deal.hands[seat] |= rules.to_cards(bit(move));
            --free_places[seat];
        }
    }
    return deal;
}

}  // namespace heartless
