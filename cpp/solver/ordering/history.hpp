// The history heuristic: what the search has learnt of this deal's moves, on top of the network.
#pragma once

#include <algorithm>
#include <atomic>
#include <bit>
#include <cstdint>
#include <span>

#include "platform/isa.hpp"
#include "solver/suits/arena.hpp"

namespace heartless {

// A hash of a move together with some part of its position.
template <typename... Parts>
HEARTLESS_INLINE std::uint64_t cue(std::uint64_t hash, Parts... parts) {
    ((hash = (hash + static_cast<std::uint64_t>(parts)) * 0x9E3779B97F4A7C15U), ...);
    return hash;
}

// A score for each move in its suit, which rises when the move works after others have failed. It
// only orders moves, so cues may collide, and threads may lose each other's updates.
class History {
public:
    // Short endings get a small table, which is quick to clear.
    History(int tricks, Arena& arena)
        : bits_(std::min(tricks + 3, most_bits)),
          scores_(arena.make<std::atomic<std::int16_t>>(std::size_t{1} << bits_)) {}

    // On the scale of Terms::promise.
    HEARTLESS_INLINE int promise(std::uint64_t cue) const {
        return score_of(cue).load(std::memory_order_relaxed);
    }

    // The lesson is the larger, the more nodes the moves that failed have `wasted`.
    HEARTLESS_INLINE void learn(std::uint64_t cue, bool worked, std::uint64_t wasted) {
        const int step = 300 + 80 * static_cast<int>(std::bit_width(wasted));
        const int old = promise(cue);
        const int moved = old + (worked ? step : -step) - old * step / largest_score;
        score_of(cue).store(static_cast<std::int16_t>(moved), std::memory_order_relaxed);
    }

private:
    static constexpr int most_bits = 16;
    static constexpr int largest_score = 12'000;

    HEARTLESS_INLINE std::atomic<std::int16_t>& score_of(std::uint64_t cue) const {
        return scores_[cue >> (64 - bits_)];
    }

    int bits_;
    std::span<std::atomic<std::int16_t>> scores_;
};

}  // namespace heartless
