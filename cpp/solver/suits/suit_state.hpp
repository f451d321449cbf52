// A holding with all that the search wants to know of it, and the moves that lead on from it.
#pragma once

#include <array>
#include <atomic>
#include <cstdint>
#include <span>

#include "solver/ordering/suit_features.hpp"
#include "solver/suits/facts.hpp"
#include "solver/suits/freedom.hpp"
#include "solver/suits/holding.hpp"

namespace heartless {

struct SuitState;

// Whether we take the trick in hand, as far as move ordering can tell.
enum class Fate : std::uint8_t { theirs, ours, open, swept };

// The moves of the relaxed game: see rounds.hpp. Each has features that describe it.
struct Finish {
    const SuitState* next;
    Tally tally;
    std::uint8_t winners;
    Feature feature;
};

struct Reply {
    const SuitState* likely;  // What the opponents' most usual finish leaves.
    std::span<const Finish> finishes;
    std::array<Feature, 2> features;
};

struct Lead {
    const SuitState* likely;
    std::span<const Reply> replies;  // If we are void, one that stands for any discard.
    std::array<Feature, 2> features;
    Suit suit;
    std::uint8_t leader;
    std::uint8_t outdone_by;
    Fate fate;
};

struct Discard {
    const SuitState* next;
    Tally tally;
    Suit suit;
    Feature feature;
    Stake stake;
    Capture capture;
    bool barred_from_first_trick;
};

struct alignas(64) SuitState {
    template <typename Move>
    using List = std::atomic<const std::span<const Move>*>;

    Facts facts;
    Freedom freedom;
    std::uint16_t id = 0;     // Among the states of its suit.
    std::uint16_t shape = 0;  // The id of the first with the same groups and detail.
    std::uint8_t pairs = 0;   // In `freedom`, up to Freedom::too_many_pairs.
    Suit suit = clubs;
    Detail detail = Detail::ranks;

    // Filled in by the graph when they are first asked for.
    mutable std::array<std::atomic<const SuitState*>, 2> with_less_detail{};  // Winners, gaps.
    mutable PerSeat<List<Discard>> discards{};
    mutable PerSeat<List<Lead>> leads{};  // Seat 0 has one "lead", whose replies are our leads.
    mutable List<Lead> opening{};

    Holding holding;
    SuitFeatures features;
};

using Suits = std::array<const SuitState*, suit_count>;

}  // namespace heartless
