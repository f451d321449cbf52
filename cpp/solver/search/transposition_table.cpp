#include "solver/search/transposition_table.hpp"

#include <algorithm>
#include <array>
#include <cstring>

namespace heartless {
namespace {

constexpr std::size_t first_chains = 4096;
constexpr std::size_t most_proofs = std::size_t{1} << 31;
constexpr std::size_t growth = 4;
constexpr std::size_t steps_between_looks = std::size_t{1} << 16;

}  // namespace

TranspositionTable::TranspositionTable(std::size_t most_bytes)
    : capacity_(std::clamp(most_bytes / (sizeof(Proof) + sizeof(Link)), first_chains, most_proofs)),
      chains_(first_chains),
      head_pages_(capacity_ * sizeof(Link)),
      pool_pages_(capacity_ * sizeof(Proof)),
      heads_(static_cast<Link*>(head_pages_.data())),
      pool_(static_cast<Proof*>(pool_pages_.data())) {}

TranspositionTable::Index TranspositionTable::reserve() {
    // While memory allows, there are two chains to a proof.
    const std::size_t limit = chains_ == capacity_ ? capacity_ : chains_ / 2;
    std::size_t first = used_.load(std::memory_order_relaxed);
    do {
        if (first + block_size > limit) return 0;
    } while (!used_.compare_exchange_weak(first, first + block_size, std::memory_order_relaxed));
    for (std::size_t at = first; at < first + block_size; ++at) pool_[at].state = 0;
    return static_cast<Index>(first);
}

// So that at most half of the pool stays.
int TranspositionTable::fewest_tricks_to_keep(std::size_t used,
                                              const std::function<bool()>& must_stop) const {
    std::array<std::size_t, 256> with_tricks{};
    for (std::size_t at = block_size; at < used; ++at) {
        if (at % steps_between_looks == 0 && must_stop()) break;
        if (pool_[at].state != 0) ++with_tricks[pool_[at].tricks];
    }
    int fewest = static_cast<int>(with_tricks.size());
    for (std::size_t kept = 0; fewest > 0 && kept + with_tricks[fewest - 1] <= capacity_ / 2;) {
        kept += with_tricks[--fewest];
    }
    return fewest;
}

void TranspositionTable::make_room(const std::function<bool()>& must_stop) {
    const std::size_t used = used_;
    const int fewest_tricks = chains_ == capacity_ ? fewest_tricks_to_keep(used, must_stop) : 0;
    const std::size_t chains = std::min(chains_ * growth, capacity_);
    clear();
    chains_ = chains;

    std::size_t kept = block_size;
    for (std::size_t at = block_size; at < used; ++at) {
        if (at % steps_between_looks == 0 && must_stop()) break;
        const Claim claim = pool_[at];
        if (claim.state == 0 || claim.tricks < fewest_tricks) continue;
        Link& head = head_of({claim.suits, claim.state, {}});
        static_cast<Claim&>(pool_[kept]) = claim;
        pool_[kept].next.store(load(head), std::memory_order_relaxed);
        head.store(static_cast<Index>(kept++), std::memory_order_relaxed);
    }
    used_ = kept;
}

void TranspositionTable::clear() {
    std::memset(static_cast<void*>(heads_), 0, chains_ * sizeof(Link));
    chains_ = first_chains;
    used_ = block_size;
}

}  // namespace heartless
