// A set of cards in each lane.
#pragma once

namespace heartless::HEARTLESS_LANES {

inline constexpr std::size_t width = sizeof(Lanes) / sizeof(std::int16_t);

// A comparison gives -1 in the lanes where it holds, and 0 in the others.
using Mask = Lanes;

// One vector a suit, with the bits of that suit's part of a bitboard.
using Hand = std::array<Lanes, suit_count>;

HEARTLESS_INLINE Lanes each_lane(int number) { return Lanes{} + static_cast<std::int16_t>(number); }

HEARTLESS_INLINE Lanes choose(Mask mask, Lanes yes, Lanes no) { return no ^ ((yes ^ no) & mask); }

// Where the language has `?:` for vectors, that becomes one instruction.
template <typename Vector>
HEARTLESS_INLINE Vector larger(Vector a, Vector b) {
    if constexpr (std::is_class_v<Vector>) {
        return choose(a > b, a, b);
    } else {
        return a > b ? a : b;
    }
}

HEARTLESS_INLINE Lanes lowest_bit(Lanes bits) { return bits & -bits; }

constexpr std::int16_t suit_bits(Cards cards, int suit) {
    return static_cast<std::int16_t>(cards >> (suit * lane_width));
}

HEARTLESS_INLINE Hand in_each_lane(Cards cards) {
    Hand hand;
    for (int suit = 0; suit < suit_count; ++suit) hand[suit] = each_lane(suit_bits(cards, suit));
    return hand;
}

// GCC would clear a whole Hand with a string instruction, which is slow to start.
HEARTLESS_INLINE void clear(Hand& hand) {
    hand[clubs] = hand[diamonds] = hand[hearts] = hand[spades] = Lanes{};
}

HEARTLESS_INLINE Hand common(const Hand& a, const Hand& b) {
    return {a[0] & b[0], a[1] & b[1], a[2] & b[2], a[3] & b[3]};
}

HEARTLESS_INLINE Mask is_empty(const Hand& hand) {
    return (hand[0] | hand[1] | hand[2] | hand[3]) == 0;
}

// `hand` in the lanes of `mask`, and elsewhere only its cards that are among `wanted`.
HEARTLESS_INLINE Hand all_or_only(Mask mask, const Hand& hand, const Hand& wanted) {
    return common(hand, {wanted[0] | mask, wanted[1] | mask, wanted[2] | mask, wanted[3] | mask});
}

// The cards of `hand` that are among `wanted`, or all of it where it has none.
HEARTLESS_INLINE Hand preferring(const Hand& hand, const Hand& wanted) {
    return all_or_only(is_empty(common(hand, wanted)), hand, wanted);
}

HEARTLESS_INLINE void add_where(Mask mask, Hand& pile, const Hand& cards) {
    for (int suit = 0; suit < suit_count; ++suit) pile[suit] |= cards[suit] & mask;
}

inline Cards read_lane(const Hand& hand, std::size_t lane) {
    Cards cards = 0;
    for (int suit = 0; suit < suit_count; ++suit) {
        cards |= static_cast<Cards>(hand[suit][lane]) << (suit * lane_width);
    }
    return cards;
}

inline void write_lane(Hand& hand, std::size_t lane, Cards cards) {
    for (int suit = 0; suit < suit_count; ++suit) hand[suit][lane] = suit_bits(cards, suit);
}

}  // namespace heartless::HEARTLESS_LANES
