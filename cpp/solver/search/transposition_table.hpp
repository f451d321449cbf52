// The transposition table: bounds that the search has proven on nodes at the start of a trick.
#pragma once

#include <array>
#include <atomic>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>

#include "game/cards.hpp"
#include "platform/isa.hpp"
#include "platform/pages.hpp"
#include "solver/suits/orders.hpp"

namespace heartless {

// A position in full: the table compares all of it, so keys cannot collide. Positions that share
// `suits` and `state` share a bucket, where a proof for one may serve for others.
struct Key {
    using Places = std::array<std::uint8_t, suit_count>;

    std::uint64_t suits = 0;  // The family of each.
    std::uint32_t state = 0;  // With the number of tricks left in its low five bits.
    Places places{};          // Within the families.
};

// Upper bounds carry over from the freer places, and lower bounds from the tighter ones.
struct RelaxedKey : Key {
    using Sets = std::array<std::uint64_t, suit_count>;  // Of places.

    std::uint8_t leaders = 0;
    Sets freer{};
    Sets tighter{};
    Sets comparable{};  // Either of those. Most proofs are of neither, which is quick to see.
};

// Bounds carry over from the places that agree at each of their boundaries.
struct RealKey : Key {
    std::array<const Order::Agreements*, suit_count> agreements{};
};

// A bound in the real game, and its boundaries as keys.hpp numbers them.
struct RealProof {
    int bound;
    std::uint64_t boundaries;
};

constexpr std::uint64_t hash_of(std::uint64_t first, std::uint64_t second) {
    const std::uint64_t mixed = (first + second * 0x9E3779B97F4A7C15U) * 0xFF51AFD7ED558CCDU;
    return (mixed ^ (mixed >> 32)) * 0xC4CEB9FE1A85EC53U;
}

// Buckets of one cache line, with linear probing. The table starts small and grows, so that a small
// search touches little memory. Threads may probe, store and reserve at once, without locks, since
// a bucket keeps its key and a proof appears in one write; a race can only lose a proof. Nothing
// else is safe beside them.
class TranspositionTable {
public:
    static constexpr int buckets_reserved = 64;

    explicit TranspositionTable(std::size_t most_bytes);

    HEARTLESS_INLINE void prefetch(const Key& key) const {
        HEARTLESS_PREFETCH(&buckets_[home_of(key)]);
    }

    // A proven bound that settles `budget`.
    HEARTLESS_INLINE std::optional<int> probe(const RelaxedKey& key, int budget) const {
        for (const Bucket* bucket = first(key); bucket != nullptr; bucket = next(key, bucket)) {
            for (const Word& word : bucket->words) {
                const auto proof = std::bit_cast<Proof>(word.load(std::memory_order_relaxed));
                if (proof.leaders == 0) return std::nullopt;
                if (proof.is_in(key.comparable) &&
                    both(proof.settles(budget), proof.compares(key, proof.upper)))
                    return proof.bound;
            }
        }
        return std::nullopt;
    }

    HEARTLESS_INLINE std::optional<RealProof> probe(const RealKey& key, int budget) const {
        for (const Bucket* bucket = first(key); bucket != nullptr; bucket = next(key, bucket)) {
            for (std::size_t at = 0; at < bucket->words.size(); at += 2) {
                const auto proof =
                    std::bit_cast<Proof>(bucket->words[at].load(std::memory_order_acquire));
                if (proof.leaders == 0) return std::nullopt;
                const std::uint64_t boundaries =
                    bucket->words[at + 1].load(std::memory_order_relaxed) ^ taken;
                if (both(proof.settles(budget), (boundaries & ~proof.agreement(key)) == 0))
                    return RealProof{proof.bound, boundaries};
            }
        }
        return std::nullopt;
    }

    // Both return whether they needed a new bucket, which must have been reserved.

    // Takes the place of a proof that it implies, if there is one.
    HEARTLESS_INLINE bool store(const RelaxedKey& key, int bound, bool upper) {
        const Proof added{key.places, static_cast<std::int16_t>(bound), key.leaders, upper};
        return put(key, [&](Bucket& bucket) {
            for (Word& word : bucket.words) {
                const auto proof = std::bit_cast<Proof>(word.load(std::memory_order_relaxed));
                const bool as_strong = upper ? bound <= proof.bound : bound >= proof.bound;
                if (proof.leaders == 0 ||
                    (proof.compares(key, !upper) && both(proof.upper == upper, as_strong))) {
                    word.store(std::bit_cast<std::uint64_t>(added), std::memory_order_relaxed);
                    return true;
                }
            }
            return false;
        });
    }

    // Takes two words. The boundaries come first, and claim both.
    HEARTLESS_INLINE bool store(const RealKey& key, RealProof proof, bool upper) {
        const Proof added{key.places, static_cast<std::int16_t>(proof.bound), 1, upper};
        return put(key, [&](Bucket& bucket) {
            for (std::size_t at = 0; at < bucket.words.size(); at += 2) {
                std::uint64_t old = bucket.words[at + 1].load(std::memory_order_relaxed);
                if (old == 0 && bucket.words[at + 1].compare_exchange_strong(
                                    old, proof.boundaries | taken, std::memory_order_relaxed)) {
                    bucket.words[at].store(std::bit_cast<std::uint64_t>(added),
                                           std::memory_order_release);
                    return true;
                }
            }
            return false;
        });
    }

    // Sets `buckets_reserved` aside. False if there are none until `make_room`.
    bool reserve();

    // Grows or, at the memory cap, forgets the buckets with the fewest tricks left. If `must_stop`
    // cuts in it forgets more. Earlier reservations lapse.
    void make_room(const std::function<bool()>& must_stop);
    void clear();

private:
    // No position has these states, which have no tricks left.
    static constexpr std::uint32_t unused = 0;
    static constexpr std::uint32_t being_made = 1U << 8;

    static constexpr std::uint64_t taken = std::uint64_t{1} << 63;

    // Unlike &&, it needs no branch, which the processor could not predict.
    HEARTLESS_INLINE static bool both(bool first, bool second) {
        return (static_cast<unsigned>(first) & static_cast<unsigned>(second)) != 0;
    }

    using Word = std::atomic<std::uint64_t>;

    struct Proof {
        Key::Places places;
        std::int16_t bound;
        std::uint8_t leaders;  // None in an unused slot.
        bool upper;

        HEARTLESS_INLINE bool settles(int budget) const { return upper == (bound <= budget); }

        // The boundaries at which its position and the key's agree.
        HEARTLESS_INLINE std::uint64_t agreement(const RealKey& key) const {
            const auto in = [&](Suit suit) {
                const auto& agreed = (*key.agreements[suit])[places[suit]];
                return std::uint64_t{agreed.load(std::memory_order_relaxed)} << (suit * lane_width);
            };
            return in(clubs) | in(diamonds) | in(hearts) | in(spades);
        }

        HEARTLESS_INLINE bool is_in(const RelaxedKey::Sets& sets) const {
            return (sets[0] >> places[0] & sets[1] >> places[1] & sets[2] >> places[2] &
                    sets[3] >> places[3] & 1) != 0;
        }

        // Whether its position is at least as free as the key's, or else at least as tight.
        HEARTLESS_INLINE bool compares(const RelaxedKey& key, bool freer) const {
            const unsigned shared = leaders & key.leaders;
            return both(is_in(freer ? key.freer : key.tighter),
                        shared == (freer ? key.leaders : leaders));
        }
    };

    struct alignas(64) Bucket {
        std::atomic<std::uint32_t> state;
        std::uint64_t suits;
        std::array<Word, 6> words;  // Proofs. More go on in a later bucket.

        int tricks() const {
            return static_cast<int>(state.load(std::memory_order_relaxed) & 0x1F);
        }
    };
    static_assert(sizeof(Bucket) == 64 && Word::is_always_lock_free);

    // The buckets of a key, in turn.
    HEARTLESS_INLINE const Bucket* first(const Key& key) const { return find(key, home_of(key)); }
    HEARTLESS_INLINE const Bucket* next(const Key& key, const Bucket* bucket) const {
        return find(key, after(static_cast<std::size_t>(bucket - buckets_)));
    }
    HEARTLESS_INLINE const Bucket* find(const Key& key, std::size_t at) const {
        for (;; at = after(at)) {
            const std::uint32_t state = buckets_[at].state.load(std::memory_order_acquire);
            if (state == unused) return nullptr;
            if (state == key.state && buckets_[at].suits == key.suits) return &buckets_[at];
        }
    }

    // Offers the buckets of a key to `fill` until it takes one, which it does if that is new.
    template <typename Fill>
    HEARTLESS_INLINE bool put(const Key& key, const Fill& fill) {
        for (std::size_t at = home_of(key);; at = after(at)) {
            Bucket& bucket = buckets_[at];
            std::uint32_t state = bucket.state.load(std::memory_order_acquire);
            if (state == unused && bucket.state.compare_exchange_strong(
                                       state, being_made, std::memory_order_acquire)) {
                bucket.suits = key.suits;
                fill(bucket);
                bucket.state.store(key.state, std::memory_order_release);
                return true;
            }
            if (state == key.state && bucket.suits == key.suits && fill(bucket)) return false;
        }
    }

    std::size_t home_of(std::uint64_t hash) const { return ((hash >> 32) * size_) >> 32; }
    std::size_t home_of(const Key& key) const { return home_of(hash_of(key.suits, key.state)); }
    std::size_t after(std::size_t at) const { return at + 1 == size_ ? 0 : at + 1; }
    int fewest_tricks_to_keep() const;
    std::size_t most_used() const;

    std::size_t capacity_;
    std::size_t size_;
    Pages pages_;
    Bucket* buckets_;
    alignas(64) std::atomic<std::size_t> used_ = 0;
};

}  // namespace heartless
