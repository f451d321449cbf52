// One deal of a batch: a State without its own rules, split by how often a step needs each part.
#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "game/state.hpp"
#include "platform/isa.hpp"

namespace heartless {

// A Setup without its rules and cards, so that many rows can share it.
struct Plan {
    explicit Plan(const Setup& setup);

    Seat dealer;
    std::vector<Gift> gifts;
    std::vector<Gift> gift_of_card;  // For each card to be passed, the gift that it is part of.
    bool bidding;
    std::optional<Seat> capot;
    std::optional<Ending> ending;
};

// Where the deal stands.
struct Row {
    Position position;
    std::uint32_t voids = 0;  // Bit 4 * seat + suit: the seat has failed to follow that suit.
    Phase phase = Phase::play;
    std::uint8_t moves_made = 0;
};

// How it came there.
struct Story {
    std::shared_ptr<const Plan> plan;
    Deal deal;
    std::array<Move, 52 + max_players + 52> moves{};  // Passes, bids and plays.
};

// Puts `row` before the first move of the story's deal.
void begin(const Rules& rules, const Story& story, Row& row);

// Both take a legal move, and leave it to the caller to have put it in the story.
void pass_or_bid(const Rules& rules, const Story& story, Row& row, Move move);

HEARTLESS_INLINE void play_card(const Rules& rules, Row& row, Card card) {
    Position& position = row.position;
    const Suit led = suit_of(position.trick_size == 0 ? card : position.trick[0]);
    row.voids |= (suit_of(card) != led ? 1U : 0U) << (suit_count * position.turn + led);
    play(rules, position, card);
    ++row.moves_made;
    if (is_over(position)) row.phase = Phase::over;
}

// The legal moves of a row that is not bidding.
HEARTLESS_INLINE Cards cards_to_choose_from(const Rules& rules, const Row& row) {
    const Position& position = row.position;
    return row.phase == Phase::passing ? position.hands[position.turn]
                                       : legal_cards(rules, position);
}

inline constexpr Moves both_bids = bit(no_bid) | bit(capot_bid);

inline Moves legal_moves(const Rules& rules, const Row& row) {
    return row.phase == Phase::bidding ? both_bids
                                       : rules.to_moves(cards_to_choose_from(rules, row));
}

// The cards chosen so far, in the order of `gift_of_card`.
std::span<const Move> passed_cards(const Story& story, const Row& row);

State to_state(const Rules& rules, const Story& story, const Row& row);
void from_state(const State& state, Story& story, Row& row);

}  // namespace heartless
