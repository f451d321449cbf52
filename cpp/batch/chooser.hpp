// The random choices of one playout.
#pragma once

#include <cstdint>

#include "batch/bits.hpp"
#include "batch/streams.hpp"
#include "game/random.hpp"

namespace heartless {

// One random number serves two choices. Read as a fraction and multiplied by the number of cards,
// its whole part is the first choice, and what is left is the fraction for the second. With at
// most 17 cards in a hand, the chance of a pair is off by under 2^-23 of itself.
class Chooser {
public:
    Chooser(std::uint64_t seed, std::uint64_t index) : random_(seed, index, playout_stream) {}

    // `cards` is not empty.
    HEARTLESS_INLINE Card one_of(Cards cards) {
        if (spent_) fraction_ = random_.next();
        spent_ = !spent_;
        return draw_bit(cards, fraction_);
    }

private:
    Random random_;
    std::uint32_t fraction_ = 0;
    bool spent_ = true;
};

}  // namespace heartless
