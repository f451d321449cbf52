// The transposition table: bounds that the search has proven on nodes at the start of a trick.
#pragma once

#include <atomic>
#include <cstddef>
#include <cstdint>
#include <functional>

#include "platform/isa.hpp"
#include "platform/pages.hpp"
#include "solver/suits/freedom.hpp"

namespace heartless {

// A position in full: the table compares all of it, so keys cannot collide.
struct Key {
    std::uint64_t suits = 0;
    std::uint32_t state = 0;  // Never 0, which marks an unused proof.
    Freedom freedom;          // Not hashed, so that positions which differ only here meet.

    constexpr std::uint64_t hash() const {
        const std::uint64_t mixed = (suits + state * 0x9E3779B97F4A7C15U) * 0xFF51AFD7ED558CCDU;
        return (mixed ^ (mixed >> 32)) * 0xC4CEB9FE1A85EC53U;
    }
};

// Chains of proofs, newest first, in one pool that fills in order. A small search so touches little
// memory. Threads may probe, store and reserve at once, without locks, since a proof never changes
// once it is linked; a race can only drop one from its chain. Nothing else is safe beside them.
class TranspositionTable {
public:
    using Index = std::uint32_t;  // Into the pool. 0 is none.

    static constexpr Index block_size = 64;
    static constexpr int unknown = -(1 << 30);

    explicit TranspositionTable(std::size_t most_bytes);

    // A proven bound on the far side of `budget` or within it, or else `unknown`. An upper bound
    // also holds where the opponents have less freedom, and a lower bound where they have more.
    HEARTLESS_INLINE int probe(const Key& key, int budget) const {
        for (Index at = load(head_of(key)); at != 0; at = load(pool_[at].next)) {
            const Proof& proof = pool_[at];
            if (proof.is_about(key) & (proof.upper == (proof.bound <= budget)) &
                proof.reaches(key.freedom)) {
                return proof.bound;
            }
        }
        return unknown;
    }

    // `place` is a reserved one. Proofs that the new one implies leave the chain.
    HEARTLESS_INLINE void store(Index place, const Key& key, int bound, bool upper, int tricks) {
        Proof& added = pool_[place];
        static_cast<Claim&>(added) = {key.suits, key.freedom,
                                      key.state, static_cast<std::int16_t>(bound),
                                      upper,     static_cast<std::uint8_t>(tricks)};
        Link& head = head_of(key);
        Link* tail = &added.next;
        tail->store(load(head), std::memory_order_relaxed);
        for (Index at = load(*tail); at != 0;) {
            Proof& proof = pool_[at];
            at = load(proof.next);
            if (proof.is_about(key) && proof.upper == upper && added.reaches(proof.freedom) &&
                (upper ? bound <= proof.bound : bound >= proof.bound)) {
                tail->store(at, std::memory_order_release);
            } else {
                tail = &proof.next;
            }
        }
        head.store(place, std::memory_order_release);
    }

    // The first of `block_size` places, or 0 if there are none until `make_room`.
    Index reserve();

    // Takes more chains or, at the memory cap, forgets the proofs with the fewest tricks left. If
    // `must_stop` cuts in it forgets more. Earlier reservations lapse.
    void make_room(const std::function<bool()>& must_stop);
    void clear();

private:
    using Link = std::atomic<Index>;

    struct Claim {
        std::uint64_t suits;
        Freedom freedom;
        std::uint32_t state;
        std::int16_t bound;
        bool upper;
        std::uint8_t tricks;

        // Free of branches, which the processor could not predict.
        HEARTLESS_INLINE unsigned is_about(const Key& key) const {
            return static_cast<unsigned>(((suits ^ key.suits) | (state ^ key.state)) == 0);
        }
        HEARTLESS_INLINE unsigned reaches(Freedom other) const {
            return (unsigned{upper} & unsigned{freedom.includes(other)}) |
                   (unsigned{!upper} & unsigned{other.includes(freedom)});
        }
    };

    struct Proof : Claim {
        Link next;
    };

    static Index load(const Link& link) { return link.load(std::memory_order_acquire); }
    Link& head_of(const Key& key) const { return heads_[((key.hash() >> 32) * chains_) >> 32]; }
    int fewest_tricks_to_keep(std::size_t used, const std::function<bool()>& must_stop) const;

    std::size_t capacity_;
    std::size_t chains_;  // And the most proofs, until there are more chains.
    Pages head_pages_;
    Pages pool_pages_;
    Link* heads_;
    Proof* pool_;
    alignas(64) std::atomic<std::size_t> used_ = block_size;
};

}  // namespace heartless
