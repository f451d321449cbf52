// A network with one hidden layer, in integers, so that it rates a card alike on every machine.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <tuple>

#include "bot/features.hpp"

namespace heartless::bot {

inline constexpr int hidden_size = 32;

// A card's hidden layer is the sum of its features' rows, so the cards of one choice share the
// sum for the moment, and those of one suit the sum for the suit.
using Row = std::array<std::int16_t, hidden_size>;

struct Network {
    // A weight is a signed byte: so many 64ths in a row, and 32nds in the output.
    static constexpr int row_unit = 64;
    static constexpr int output_unit = 32;
    static constexpr int rating_unit = row_unit * output_unit;
    static constexpr int output_row = Features::row_count;

    // One pass over all the rows at once is the form that compilers vectorise.
    template <std::size_t Size>
    constexpr Row plus(const Row& base, const std::array<int, Size>& features) const {
        const auto add = [&](auto... row) {
            Row sum{};
            for (int i = 0; i < hidden_size; ++i) {
                sum[i] = static_cast<std::int16_t>((base[i] + ... + rows[row][i]));
            }
            return sum;
        };
        return std::apply(add, features);
    }

    // The log of the odds of playing the card, times `rating_unit`.
    constexpr int rating(const Row& hidden) const {
        int sum = 0;
        for (int i = 0; i < hidden_size; ++i) {
            sum += std::max<std::int16_t>(hidden[i], 0) * rows[output_row][i];
        }
        return sum;
    }

    alignas(64) std::array<Row, output_row + 1> rows;
};

// One network for each of passing, leading, following and discarding; then the same four for a
// seat that goes for a slam or a capot.
using Networks = std::array<Network, 8>;

constexpr int network_for(const Rules& rules, const RolloutState& state) {
    const Position& position = state.position;
    int task = state.owed > 0 ? 0 : 1;
    if (position.trick_size > 0) {
        task = (position.hands[position.turn] & all_of(suit_of(position.trick[0]))) != 0 ? 2 : 3;
    }
    const bool sweeps =
        has_seat(state.sweepers, position.turn) && may_sweep(rules, state, position.turn);
    return sweeps ? 4 + task : task;
}

// The ones that tools/fit_policy wrote to weights.inc.
const Networks& fitted_networks();

}  // namespace heartless::bot
