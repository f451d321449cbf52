// Deals played to the end with uniformly random legal moves.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>

#include "batch/kernels.hpp"
#include "game/conditions.hpp"
#include "game/state.hpp"

namespace heartless {

// A playout depends on the seed and its own number, and on nothing else here.
struct Playouts {
    std::uint64_t seed = 0;
    std::size_t count = 0;
    int threads = 1;
    const Kernels* kernels = &chosen_kernels();

    // Polled often, from the calling thread. True stops the work, with scores left unwritten.
    std::function<bool()> interrupted;
};

// Each writes a score for each seat, playout after playout. In the first two, playout n is of deal
// n.
void play_out(const Conditions& conditions, const Playouts& playouts, std::int32_t* scores);
void play_out(const Rules& rules, const Playouts& playouts, std::int32_t* scores);
void play_out(const State& state, const Playouts& playouts, std::int32_t* scores);

}  // namespace heartless
