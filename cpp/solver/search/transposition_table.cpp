#include "solver/search/transposition_table.hpp"

#include <algorithm>
#include <array>
#include <cstring>
#include <utility>
#include <vector>

namespace heartless {
namespace {

constexpr std::size_t first_buckets = 1024;
constexpr std::uint64_t most_buckets = std::uint64_t{1} << 32;
constexpr std::size_t growth = 4;
constexpr std::size_t steps_between_looks = std::size_t{1} << 16;

// A bucket on its way to a new place. Its atomics cannot be copied, but its bytes can.
struct Lifted {
    std::uint64_t hash;
    std::array<std::byte, 64> bytes;
};

}  // namespace

TranspositionTable::TranspositionTable(std::size_t most_bytes)
    : capacity_(
          std::clamp<std::uint64_t>(most_bytes / sizeof(Bucket), first_buckets, most_buckets)),
      size_(first_buckets),
      pages_(capacity_ * sizeof(Bucket)),
      buckets_(static_cast<Bucket*>(pages_.data())) {
    pages_.reach(size_ * sizeof(Bucket));
}

// Probes slow down as the table fills, so it gets past half only when it cannot grow.
std::size_t TranspositionTable::most_used() const {
    return size_ == capacity_ ? size_ / 4 * 3 : size_ / 2;
}

bool TranspositionTable::reserve() {
    return used_.fetch_add(buckets_reserved, std::memory_order_relaxed) + buckets_reserved <=
           most_used();
}

// So that at most half of the buckets stay. Hashing mixes them well, so the first few tell.
int TranspositionTable::fewest_tricks_to_keep() const {
    const std::size_t sample = std::min(size_, steps_between_looks);
    std::array<std::size_t, 32> with_tricks{};
    for (std::size_t at = 0; at < sample; ++at) ++with_tricks[buckets_[at].tricks()];
    int fewest = static_cast<int>(with_tricks.size());
    for (std::size_t kept = 0; fewest > 1 && kept + with_tricks[fewest - 1] <= sample * 3 / 8;) {
        kept += with_tricks[--fewest];
    }
    return fewest;
}

// In place, and a run of used buckets at a time, from the last. A larger table has every home
// further on, where the buckets have already moved.
void TranspositionTable::make_room(const std::function<bool()>& must_stop) {
    const int fewest_tricks = size_ == capacity_ ? fewest_tricks_to_keep() : 1;
    const std::size_t grown = std::min(size_ * growth, capacity_);
    pages_.reach(grown * sizeof(Bucket));
    std::size_t end = std::exchange(size_, grown);
    std::size_t kept = 0;
    std::vector<Lifted> run;
    for (std::size_t steps = 1; end > 0; ++steps) {
        if (steps % steps_between_looks == 0 && must_stop()) return clear();
        while (end > 0) {
            Bucket& bucket = buckets_[--end];
            if (bucket.tricks() == 0) break;
            if (bucket.tricks() >= fewest_tricks) {
                Lifted& lifted = run.emplace_back();
                lifted.hash = hash_of(bucket.suits, bucket.state);
                std::memcpy(lifted.bytes.data(), static_cast<void*>(&bucket), sizeof(Bucket));
            }
            std::memset(static_cast<void*>(&bucket), 0, sizeof(Bucket));
        }
        kept += run.size();
        for (; !run.empty(); run.pop_back()) {
            std::size_t at = home_of(run.back().hash);
            while (buckets_[at].tricks() != 0) at = after(at);
            std::memcpy(static_cast<void*>(&buckets_[at]), run.back().bytes.data(), sizeof(Bucket));
        }
    }
    used_ = kept;
}

void TranspositionTable::clear() {
    std::memset(static_cast<void*>(buckets_), 0, size_ * sizeof(Bucket));
    size_ = first_buckets;
    used_ = 0;
}

}  // namespace heartless
