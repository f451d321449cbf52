// What every seat has yet to score, in a register or two.
#pragma once

#include <array>
#include <cstdint>

#include "game/seats.hpp"

namespace heartless::selfish {

inline constexpr int seats_per_word = 4;

template <int Words>
class Outcome {
public:
    int operator[](Seat seat) const {
        return static_cast<std::int16_t>((words_[word_of(seat)] + half_lanes) >> shift_of(seat) ^
                                         half_lane);
    }

    void charge(Seat seat, int points) {
        words_[word_of(seat)] += static_cast<std::uint64_t>(points) << shift_of(seat);
    }

private:
    // A negative score borrows from the next seat's 16 bits. Adding these pays every debt back.
    static constexpr std::uint64_t half_lane = 0x8000;
    static constexpr std::uint64_t half_lanes = half_lane * 0x0001'0001'0001'0001;

    static int word_of(Seat seat) { return Words == 1 ? 0 : seat / seats_per_word; }
    static int shift_of(Seat seat) { return 16 * (seat & (seats_per_word - 1)); }

    std::array<std::uint64_t, Words> words_{};
};

}  // namespace heartless::selfish
