// Habits: the kinds of move that have lately worked in positions of the same shape.
//
// Unlike the history, a habit grows even when the first move works. Alike positions then keep to
// one plan, and meet again in the transposition table. The relaxed and the real game share their
// habits, so the real search starts out knowing how the opponents won the relaxed game.
#pragma once

#include <algorithm>
#include <array>
#include <atomic>
#include <cstdint>
#include <span>

#include "solver/ordering/features.hpp"
#include "solver/ordering/history.hpp"
#include "solver/suits/layout.hpp"

namespace heartless {

// What habits know of a suit. A position's is the sum of its suits'.
struct Shape {
    std::uint32_t lengths = 0;  // A hash of how many cards each seat has of each kind,
    std::uint32_t voids = 0;    // and one of just which seats have any.

    HEARTLESS_INLINE Shape operator+(Shape other) const {
        return {lengths + other.lengths, voids + other.voids};
    }
};

// A move in terms that mean the same in both games: one of eight kinds, and a rough height. It has
// a score for its kind, and one for the two together.
struct Gist {
    static constexpr int slots = 64;

    HEARTLESS_INLINE static Gist of_lead(Suit suit, int height) { return of(suit, height); }
    HEARTLESS_INLINE static Gist of_follow(bool beats, int height) {
        return of(beats ? 1 : 0, height);
    }
    HEARTLESS_INLINE static Gist of_discard(Suit suit, Stake stake, int depth) {
        return of(suit + (stake >= Stake::heavy ? suit_count : 0), depth);
    }

    HEARTLESS_INLINE std::array<int, 2> scores() const { return {slot & ~7, slot}; }

    std::uint8_t slot = 0;

private:
    HEARTLESS_INLINE static Gist of(int kind, int height) {
        return {static_cast<std::uint8_t>(8 * kind + 1 + std::min(height, 6))};
    }
};

// The scores of the moves of one choice: a row for the position's lengths, and one for its voids.
// They only order moves, so rows may overlap, and threads may lose each other's updates.
class Habit {
public:
    using Score = std::atomic<std::int8_t>;

    Habit() = default;  // For a choice that has none.
    HEARTLESS_INLINE Habit(std::array<Score*, 2> rows, int weight) : rows_(rows), weight_(weight) {}

    // On the scale of Terms::promise.
    HEARTLESS_INLINE int promise(Gist gist) const {
        if (weight_ == 0) return 0;
        int total = 0;
        for (const Score* row : rows_) {
            for (const int slot : gist.scores()) total += row[slot].load(std::memory_order_relaxed);
        }
        return weight_ * total;
    }

    HEARTLESS_INLINE void learn(Gist gist, bool worked) const {
        if (weight_ == 0) return;
        const int goal = worked ? largest_score : -largest_score;
        for (Score* row : rows_) {
            for (const int slot : gist.scores()) {
                const int moved = (5 * row[slot].load(std::memory_order_relaxed) + 3 * goal) >> 3;
                row[slot].store(static_cast<std::int8_t>(moved), std::memory_order_relaxed);
            }
        }
    }

private:
    static constexpr int largest_score = 127;

    std::array<Score*, 2> rows_{};
    int weight_ = 0;
};

class Habits {
public:
    // Short endings get a small table, which is quick to clear.
    Habits(int tricks, Arena& arena)
        : bits_(std::min(tricks + 5, most_bits)),
          scores_(arena.make<Habit::Score>((std::size_t{1} << bits_) + Gist::slots)) {}

    HEARTLESS_INLINE Habit of_leads(Shape shape, Seat leader) const {
        return of(shape, leader << 2, leader == 0 ? weak : strong);
    }
    HEARTLESS_INLINE Habit of_follows(Shape shape, Seat seat, Suit led, Seat winner,
                                      int played) const {
        return of(shape, played << 10 | winner << 7 | led << 5 | seat << 2 | 1, weak);
    }
    HEARTLESS_INLINE Habit of_discards(Shape shape, Seat seat, bool to_our_trick) const {
        return of(shape, (to_our_trick ? 1 << 5 : 0) | seat << 2 | 2, middling);
    }

private:
    static constexpr int most_bits = 18;
    static constexpr int weak = 6, middling = 9, strong = 12;

    HEARTLESS_INLINE Habit of(Shape shape, int occasion, int weight) const {
        const std::uint64_t high_half = static_cast<std::uint64_t>(occasion) << 32;
        return {{&scores_[cue(high_half, shape.lengths) >> (64 - bits_)],
                 &scores_[cue(high_half, shape.voids) >> (64 - bits_)]},
                weight};
    }

    int bits_;
    std::span<Habit::Score> scores_;
};

// How a move is known to the history, and to the habits.
struct Cues {
    std::uint64_t in_suit;
    Gist gist = {};
};

}  // namespace heartless
