// A holding with all that the search wants to know of it, and the moves that lead on from it.
#pragma once

#include <array>
#include <atomic>
#include <cstdint>
#include <optional>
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
    std::uint8_t ours_over;   // How many cards seat 0 has over its own discard.
    std::uint16_t own_slots;  // The slots that it may be, counted from the seat's first.
    bool is_joker;
    bool barred_from_first_trick;
};

// Moves in the same arena, which one thread lists while others may look. Where they lie and how
// many they are share a word, so that finding them touches no other memory.
template <typename Move>
class MoveList {
public:
    // Empty until they are listed.
    HEARTLESS_INLINE std::optional<std::span<const Move>> get() const {
        const Place place = place_.load(std::memory_order_acquire);
        if (place.distance == 0) return std::nullopt;
        return std::span(reinterpret_cast<const Move*>(address() + place.distance), place.size);
    }

    void set(std::span<const Move> moves) {
        const auto distance = reinterpret_cast<const char*>(moves.data()) - address();
        place_.store(
            {static_cast<std::int32_t>(distance), static_cast<std::uint32_t>(moves.size())},
            std::memory_order_release);
    }

    void forget() { place_ = Place{}; }

private:
    struct alignas(8) Place {
        std::int32_t distance;
        std::uint32_t size;
    };
    static_assert(std::atomic<Place>::is_always_lock_free);

    const char* address() const { return reinterpret_cast<const char*>(this); }

    std::atomic<Place> place_ = Place{};
};

// Most visits read only its first cache line, and a search of its moves only a few more.
struct alignas(64) SuitState {
    struct Moves {
        MoveList<Discard> discards;
        MoveList<Lead> leads;  // Seat 0 has one "lead", whose replies are our leads.
    };

    HEARTLESS_INLINE void prefetch_for_moves() const {
        HEARTLESS_PREFETCH(&moves);
        HEARTLESS_PREFETCH(&features);
        HEARTLESS_PREFETCH(&shape);
    }

    SuitFacts facts;
    mutable Kinship kinship;  // See Graph::kinship.
    std::uint32_t id = 0;     // Among the states of its suit.
    Suit suit = clubs;
    Detail detail = Detail::ranks;

    // One more than each result of one_suit.hpp, once it is known.
    mutable std::array<std::atomic<std::uint16_t>, 8> one_suit_bounds{};

    // The graph fills in these two, and `with_detail`, when they are first asked for.
    alignas(64) mutable PerSeat<Moves> moves{};
    mutable MoveList<Lead> opening{};

    alignas(64) SuitFeatures features;
    Shape shape;
    mutable std::array<std::atomic<const SuitState*>, detail_count> with_detail{};
    Holding holding;
};

using Suits = std::array<const SuitState*, suit_count>;

}  // namespace heartless
