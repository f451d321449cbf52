// One thread's share of a search: its way to the table, its node count and its reasons to stop.
#pragma once

#include <array>
#include <atomic>
#include <cstdint>
#include <exception>

#include "solver/limits.hpp"
#include "solver/search/transposition_table.hpp"

namespace heartless {

// Thrown to unwind a search. What it has stored stays true, so it can start again cheaply.
struct Halt : std::exception {};

// What the threads of one search share besides the table.
struct Team {
    explicit Team(const Watch& callers) : watch(&callers) {}

    // Every thread reads the clock, since on a busy machine the caller's may not be running.
    bool must_stop() const {
        return halt.load(std::memory_order_relaxed) || watch->is_out_of_time();
    }

    const Watch* watch;
    std::atomic<bool> halt = false;
    std::atomic<bool> table_is_full = false;

    // The moves that some thread is searching, as hashes. Others leave those for last, which
    // spreads the threads over the tree. A wrong match changes only the order.
    alignas(64) std::array<std::atomic<std::uint32_t>, 4096> busy{};
};

enum class Player : std::uint8_t { nobody, side, opponents };

class Worker {
public:
    // Only the calling thread has a watch. Without a team, the worker is the only user of the
    // table.
    Worker(TranspositionTable& table, Watch* watch, Team* team, std::uint64_t most_nodes)
        : table_(&table), watch_(watch), team_(team), most_nodes_(most_nodes) {}

    HEARTLESS_INLINE void count_node() {
        if (++nodes_ % nodes_between_looks == 0) look();
    }

    const TranspositionTable& table() const { return *table_; }

    template <typename AnyKey, typename Proven>
    HEARTLESS_INLINE void store(const AnyKey& key, Proven proven, bool upper) {
        if (reserved_ == 0) reserve_buckets();
        reserved_ -= static_cast<int>(table_->store(key, proven, upper));
    }

    Watch* watch() const { return watch_; }
    Team* team() const { return team_; }
    std::uint64_t nodes() const { return nodes_; }

    // Whose move last failed on the way here. The rest of that player's will probably fail too.
    Player last_to_fail = Player::nobody;

private:
    static constexpr std::uint64_t nodes_between_looks = 256;

    void look();
    void reserve_buckets();

    TranspositionTable* table_;
    Watch* watch_;
    Team* team_;
    std::uint64_t most_nodes_;
    std::uint64_t nodes_ = 0;
    int reserved_ = 0;  // Buckets of the table.
};

}  // namespace heartless
