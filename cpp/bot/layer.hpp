// A layer of the bot's networks, and a row of weights that adds to one.
#pragma once

#include <array>
#include <cstdint>

namespace heartless::bot {

inline constexpr int layer_size = 64;

using Layer = std::array<std::int16_t, layer_size>;

struct alignas(64) Row {
    Layer weights;  // Each would fit in a byte, but these are quicker to add.
};

}  // namespace heartless::bot
