// Cards as bits, and sets of cards as bitboards.
#pragma once

#include <bit>
#include <cstdint>

namespace heartless {

// A bitboard has one 16-bit lane a suit: clubs, diamonds, hearts, spades, from the low end.
// Within a lane, the higher bit always wins.
//
//     bit   15 14 13 12 11 10  9  8  7  6  5  4  3  2  1  0
//     rank   .  .  A  K  Q  J  *  T  9  8  7  6  5  4  3  2
//
// The slot * holds the Joker among the hearts, and the aces of a pack that ranks K Q J A T.
using Cards = std::uint64_t;

// The position of a card's bit.
using Card = std::uint8_t;

enum Suit : std::uint8_t { clubs, diamonds, hearts, spades };

// The position of a card's bit within its lane.
enum Rank : std::uint8_t {
    two,
    three,
    four,
    five,
    six,
    seven,
    eight,
    nine,
    ten,
    slot,
    jack,
    queen,
    king,
    ace
};

inline constexpr int suit_count = 4;
inline constexpr int lane_width = 16;

constexpr Card card_of(Rank rank, Suit suit) { return static_cast<Card>(suit * lane_width + rank); }
constexpr Suit suit_of(Card card) { return static_cast<Suit>(card / lane_width); }
constexpr Rank rank_of(Card card) { return static_cast<Rank>(card % lane_width); }

constexpr Cards bit(Card card) { return Cards{1} << card; }
constexpr Cards all_of(Suit suit) { return Cards{0xFFFF} << (suit * lane_width); }
constexpr Cards all_of(Rank rank) { return Cards{0x0001'0001'0001'0001} << rank; }

constexpr bool contains(Cards cards, Card card) { return (cards & bit(card)) != 0; }
constexpr int count(Cards cards) { return std::popcount(cards); }

// Both need a set that is not empty.
constexpr Card lowest(Cards cards) { return static_cast<Card>(std::countr_zero(cards)); }
constexpr Card highest(Cards cards) { return static_cast<Card>(63 - std::countl_zero(cards)); }

inline constexpr Card queen_of_spades = card_of(queen, spades);
inline constexpr Card joker_card = card_of(slot, hearts);

// The set bits from low to high: `for (Card card : Each(hand))`.
class Each {
public:
    constexpr explicit Each(Cards cards) : rest_(cards) {}

    constexpr Each begin() const { return *this; }
    static constexpr Each end() { return Each(0); }
    constexpr Card operator*() const { return lowest(rest_); }
    constexpr void operator++() { rest_ &= rest_ - 1; }
    constexpr bool operator==(const Each&) const = default;

private:
    Cards rest_;
};

}  // namespace heartless
