// The public numbering of moves, which is the same in every game.
#pragma once

#include <cstdint>

#include "game/cards.hpp"

namespace heartless {

// A card is 13 * suit + rank (2 up to ace); the Joker and the two bids follow.
using Move = std::uint8_t;

// Bit n stands for move n. `Rules` converts between these and the core's bitboards.
using Moves = std::uint64_t;

inline constexpr int suit_size = 13;
inline constexpr Move joker_move = 52;
inline constexpr Move no_bid = 53;
inline constexpr Move capot_bid = 54;
inline constexpr int move_count = 55;

constexpr bool is_bid(Move move) { return move >= no_bid; }

// `rank` is any but the slot.
constexpr Move move_of(Rank rank, Suit suit) {
    return static_cast<Move>(suit * suit_size + (rank < slot ? rank : rank - 1));
}

}  // namespace heartless
