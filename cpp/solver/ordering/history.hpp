// The history heuristic: what the search has learnt of this deal's moves, on top of the network.
#pragma once

#include <algorithm>
#include <array>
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

// A score for each cue, which rises when its move works after others have failed. Alike positions
// then choose alike, and so meet again in the transposition table. It only orders moves, so cues
// may collide, and threads may lose each other's updates.
class History {
public:
    // The first is the move in its exact suit, which counts double. The others are broader.
    using Cues = std::array<std::uint64_t, 3>;

    // Short endings get a small table, which is quick to clear.
    History(int tricks, Arena& arena)
        : bits_(std::min(tricks + 4, most_bits)),
          scores_(arena.make<std::atomic<std::int16_t>>(std::size_t{1} << bits_)) {}

    // On the scale of Terms::promise.
    HEARTLESS_INLINE int promise(const Cues& cues) const {
        int total = 0;
        for (const std::uint64_t one : cues)
            total += scores_[one >> (64 - bits_)].load(std::memory_order_relaxed);
        return total;
    }

    // The lesson is the larger, the more nodes the moves that failed have `wasted`.
    void learn(const Cues& cues, bool worked, std::uint64_t wasted) {
        const int step = 150 + 40 * static_cast<int>(std::bit_width(wasted));
        for (const std::uint64_t& one : cues) {
            const int size = &one == &cues.front() ? 2 * step : step;
            std::atomic<std::int16_t>& score = scores_[one >> (64 - bits_)];
            const int old = score.load(std::memory_order_relaxed);
            const int moved = old + (worked ? size : -size) - old * size / largest_score;
            score.store(static_cast<std::int16_t>(moved), std::memory_order_relaxed);
        }
    }

private:
    static constexpr int most_bits = 17;
    static constexpr int largest_score = 12'000;

    int bits_;
    std::span<std::atomic<std::int16_t>> scores_;
};

}  // namespace heartless
