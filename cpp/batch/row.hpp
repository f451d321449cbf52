// One deal of a batch: a State without its own rules, split by how often a step needs each part.
#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <span>

#include "game/sight.hpp"
#include "game/state.hpp"
#include "platform/isa.hpp"

namespace heartless {

// Where the deal stands.
struct Row {
    Position position;
    Voids voids = 0;
    Phase phase = Phase::play;
    std::uint8_t moves_made = 0;
};

// How it came there.
struct Story {
    std::shared_ptr<const Procedure> procedure;
    Deal deal;
    std::array<Move, most_moves> moves{};  // Passes, bids and plays.
};

// Puts `row` before the first move of the story's deal.
void begin(const Rules& rules, const Story& story, Row& row);

// Both make the row's next move, which is legal, and which the caller has put in the story.
void pass_or_bid(const Rules& rules, const Story& story, Row& row);

HEARTLESS_INLINE void play_card(const Rules& rules, Row& row, Card card) {
    Position& position = row.position;
    row.voids |= void_shown(position, card);
    play(rules, position, card);
    ++row.moves_made;
    if (is_over(position)) row.phase = Phase::over;
}

// Puts a legal move in the story, and makes it.
void make_move(const Rules& rules, Story& story, Row& row, Move move);

inline Moves legal_moves(const Rules& rules, const Row& row) {
    return legal_moves(rules, row.phase, row.position);
}

inline std::span<const Move> moves_so_far(const Story& story, const Row& row) {
    return std::span(story.moves).first(row.moves_made);
}

Sight sight_of(const Rules& rules, const Story& story, const Row& row, Seat seat);

State to_state(const Rules& rules, const Story& story, const Row& row);
// A story that already has the same procedure goes on sharing it.
void from_state(const State& state, Story& story, Row& row);

}  // namespace heartless
