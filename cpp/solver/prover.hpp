// Null-window proofs, on any number of threads, with a memory that stays warm.
#pragma once

#include <atomic>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <memory>
#include <optional>

#include "solver/search/bounds.hpp"
#include "solver/search/kernels.hpp"

namespace heartless {

class Prover {
public:
    static constexpr std::uint64_t no_limit = std::numeric_limits<std::uint64_t>::max();

    // In bytes.
    struct Memory {
        std::size_t table;
        std::size_t graph;
    };

    // A long search borrows all the `spare_threads` that there are, and gives them back. Null
    // means that there never will be any.
    Prover(Memory memory, std::atomic<int>* spare_threads, const Cuts& cuts,
           const Networks& networks);

    // Turns to a question. What has been proven is kept if it is the last question, asked of the
    // same deal at the same point or a later one.
    //
    // It is also kept from one deal to the next, if they differ only in who has the `passable`
    // cards.
    void focus(const Rules& rules, const Position& position, Seats side, const Task& task,
               Cards passable = 0);

    // `position` and `task` are the focused ones, or follow from them by play.

    // Bounds on the task's result that need no search.
    Range plain_bounds(const Position& position, const Task& task);

    // The other legal cards that are interchangeable with `card`.
    Cards equals(const Position& position, Card card) const;

    // These are empty if the watch stops them.

    // A bound on the task's result: an upper one if it is at most `budget`, otherwise a lower one.
    // It is also empty after about `most_nodes`.
    std::optional<int> bound(const Position& position, const Task& task, int budget, Watch& watch,
                             std::uint64_t most_nodes = no_limit);

    // Likewise, and cheaper; but a result over `budget` proves nothing. Needs `has_relaxed_game`.
    std::optional<int> relaxed_bound(const Position& position, const Task& task, int budget,
                                     RelaxationLevel level, Watch& watch);
    bool has_relaxed_game() const { return context_->has_relaxed_game(); }

    // A card that keeps the result within `budget` if the side is to play, or else pushes it over.
    // There must be one.
    std::optional<Card> card_that_works(const Position& position, const Task& task, int budget,
                                        Watch& watch);

    // Positions at the start of a trick that have been visited, over all calls.
    std::uint64_t nodes() const { return nodes_; }

private:
    CardNode node_of(const Position& position, const Task& task) const;
    std::optional<int> search(const Probe& probe, Watch& watch,
                              std::uint64_t most_nodes = no_limit);
    std::optional<int> give_turn(const Probe& real, bool& is_hopeless, Watch& watch,
                                 std::uint64_t nodes);
    void count_nodes(std::uint64_t nodes);
    std::optional<int> run_kernel(const Probe& probe, Worker& worker);
    std::optional<int> search_alone(const Probe& probe, Watch& watch, std::uint64_t most_nodes);
    std::optional<int> search_together(const Probe& probe, Watch& watch, int threads,
                                       std::uint64_t most_nodes);

    std::atomic<int>* spare_threads_;
    Cuts cuts_;
    const Networks* networks_;
    Kernel kernel_ = kernel_for(chosen_isa());
    std::size_t graph_bytes_;
    Arena arena_;
    TranspositionTable table_;
    std::unique_ptr<SearchContext> context_;
    Seats side_ = 0;
    std::uint64_t nodes_ = 0;
};

}  // namespace heartless
