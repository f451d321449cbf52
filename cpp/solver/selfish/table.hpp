// The outcomes of the starts of tricks, under whole keys.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

#include "platform/isa.hpp"
#include "platform/pages.hpp"
#include "solver/selfish/outcome.hpp"

namespace heartless::selfish {

struct Key {
    std::uint64_t cards;  // Never 0. The tricks left are in its highest bits.
    std::uint32_t past;
};

// It doubles as it fills, so that a short search stays in the processor's cache. A full bucket
// forgets the entry with the fewest tricks left.
template <int Words>
class Table {
public:
    explicit Table(std::size_t bytes) : most_buckets_(std::bit_floor(bytes / sizeof(Bucket))) {}

    // Which slot has the key cannot be predicted, so all are compared without a branch.
    const Outcome<Words>* find(Key key) const {
        const Bucket& bucket = bucket_for(key);
        unsigned matches = 0;
        for (int slot = 0; slot < slots; ++slot) {
            const bool is_it =
                ((bucket.cards[slot] ^ key.cards) | (bucket.past[slot] ^ key.past)) == 0;
            matches |= static_cast<unsigned>(is_it) << slot;
        }
        return matches == 0 ? nullptr : &bucket.outcomes[std::countr_zero(matches)];
    }

    bool outgrows_cache() const { return size_ * sizeof(Bucket) > std::size_t{1} << 20; }
    HEARTLESS_INLINE void prefetch(Key key) const { HEARTLESS_PREFETCH(&bucket_for(key)); }

    void keep(Key key, Outcome<Words> outcome) {
        // Fresh pages cost a large table more than the entries that it loses by being fuller.
        const std::size_t most_kept = outgrows_cache() ? 2 * size_ : size_;
        if (++kept_ > most_kept && size_ < most_buckets_) grow();
        put(key, outcome);
    }

private:
    static constexpr int slots = Words == 1 ? 3 : 2;

    struct alignas(64) Bucket {
        std::array<std::uint64_t, slots> cards;
        std::array<Outcome<Words>, slots> outcomes;
        std::array<std::uint32_t, slots> past;
    };

    Bucket& bucket_for(Key key) const {
        constexpr std::uint64_t odd = 0x9E37'79B9'7F4A'7C15;
        const std::uint64_t mixed = (key.cards ^ key.cards >> 29) + key.past * odd;
        return buckets_[std::rotr(mixed * odd, 32) & (size_ - 1)];
    }

    void put(Key key, Outcome<Words> outcome) {
        Bucket& bucket = bucket_for(key);
        int least = 0;
        for (int slot = 1; slot < slots; ++slot)
            least = bucket.cards[slot] < bucket.cards[least] ? slot : least;
        bucket.cards[least] = key.cards;
        bucket.past[least] = key.past;
        bucket.outcomes[least] = outcome;
    }

    // Each bucket's entries go to itself or to one new bucket, so none is lost.
    void grow() {
        if (!pages_) {
            pages_.emplace(most_buckets_ * sizeof(Bucket)).reach(size_ * sizeof(Bucket));
            buckets_ = static_cast<Bucket*>(pages_->data());
            std::ranges::copy(first_, buckets_);
        }
        pages_->reach(2 * size_ * sizeof(Bucket));
        const std::size_t before = std::exchange(size_, 2 * size_);
        for (std::size_t index = 0; index < before; ++index) {
            const Bucket old = std::exchange(buckets_[index], {});
            for (int slot = 0; slot < slots; ++slot) {
                if (old.cards[slot] != 0)
                    put({old.cards[slot], old.past[slot]}, old.outcomes[slot]);
            }
        }
    }

    std::size_t most_buckets_;
    std::size_t size_ = 1024;
    // To ask the system for pages takes as long as a short search.
    std::vector<Bucket> first_ = std::vector<Bucket>(size_);
    std::optional<Pages> pages_;
    Bucket* buckets_ = first_.data();
    std::size_t kept_ = 0;
};

}  // namespace heartless::selfish
