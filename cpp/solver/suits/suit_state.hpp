// A holding with all that the search wants to know of it, and the moves that lead on from it.
#pragma once

#include <array>
#include <atomic>
#include <cstdint>
#include <span>

#include "solver/ordering/habits.hpp"
#include "solver/ordering/suit_features.hpp"
#include "solver/suits/family.hpp"
#include "solver/suits/holding.hpp"
#include "solver/suits/suit_facts.hpp"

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
    std::int16_t points;  // Of that finish.
    Fate fate;
    Gist gist;  // As a lead.
};

struct Lead {
    const SuitState* likely;
    std::span<const Reply> replies;  // If we are void, one that stands for any discard.
    std::array<Feature, 2> features;
    std::int16_t points;
    Suit suit;
    std::uint8_t leader;
    std::uint8_t outdone_by;
    Fate fate;
    Gist gist;
};

struct Discard {
    const SuitState* next;
    const SuitState* next_if_ours;  // If we take the trick, when a graded card is worth `tally`.
    Tally tally;
    Suit suit;
    Feature feature;
    Stake stake;
    Gist gist;
    std::uint8_t ours_over;  // How many cards seat 0 has over its own discard.
    bool is_joker;
    bool barred_from_first_trick;
};

struct alignas(64) SuitState {
    template <typename Move>
    using List = std::atomic<const std::span<const Move>*>;

    SuitFacts facts;
    mutable Kinship kinship;  // See Graph::kinship.
    std::uint16_t id = 0;     // Among the states of its suit.
    Suit suit = clubs;
    Detail detail = Detail::ranks;

    // One more than each result of one_suit.hpp, once it is known.
    mutable std::array<std::atomic<std::uint16_t>, 8> one_suit_bounds{};

    // Filled in by the graph when they are first asked for.
    mutable std::array<std::atomic<const SuitState*>, detail_count> with_detail{};
    mutable PerSeat<List<Discard>> discards{};
    mutable PerSeat<List<Lead>> leads{};  // Seat 0 has one "lead", whose replies are our leads.
    mutable List<Lead> opening{};

    Holding holding;
    Shape shape;
    SuitFeatures features;
};

using Suits = std::array<const SuitState*, suit_count>;

}  // namespace heartless
