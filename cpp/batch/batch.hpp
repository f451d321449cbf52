// Many deals of one game, stepped together.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "batch/kernels.hpp"
#include "batch/row.hpp"

namespace heartless {

// How a batch begins its new deals. Deal number n makes pass n of `passing`, round and round.
struct Dealing {
    std::uint64_t seed = 0;
    Seat dealer = 0;
    std::vector<Pass> passing{Pass{}};
    bool bidding = false;
    bool auto_reset = false;  // A row that finishes is dealt again in the same step.
    const Kernels* kernels = &chosen_kernels();
};

// How much of each of the seed's streams a batch has used.
struct Counters {
    std::uint64_t deals = 0;
    std::uint64_t draws = 0;
    std::uint64_t gathers = 0;
};

// A move, as it comes from an array: not yet known to be one.
using Action = std::int64_t;

// Row numbers are less than `size()`. Outputs are row after row, and long enough for all.
class Batch {
public:
    static constexpr std::size_t bytes_per_row = sizeof(Row) + sizeof(Story) + sizeof(Moves);

    // Makes `size` new deals. Throws InvalidRules or InvalidDeal if the rules do not allow
    // `dealing`.
    Batch(const Rules& rules, const Dealing& dealing, std::size_t size, Counters counters = {});

    // Adds a row for a state, which is under the batch's rules.
    void append(const State& state);
    void reserve(std::size_t size);

    const Rules& rules() const { return rules_; }
    std::size_t size() const { return rows_.size(); }
    std::uint64_t seed() const { return seed_; }
    Counters counters() const { return counters_; }
    std::span<const Row> rows() const { return rows_; }
    State state(std::size_t row) const { return to_state(rules_, stories_[row], rows_[row]); }

    std::span<const Moves> legal() const { return legal_; }
    void legal_mask(std::uint8_t* out) const;
    void random_actions(Action* out);  // -1 where the deal is over.

    // With `no_seat`, as the seat to move sees it; a finished row is then all zeros.
    void observe(Seat seat, std::uint8_t* out) const;

    // Makes a move in each row that is not over, or throws IllegalMove and makes none. A row that
    // it finishes has minus its scores for `rewards`; any other has zeros.
    void step(const Action* actions, float* rewards, bool* done);

    // Gives these rows the next deals, in this order.
    void reset(std::span<const std::size_t> rows);

    // Copies of these rows, with a seed of their own so that no two gathers play alike.
    Batch gather(std::span<const std::size_t> rows);

    // `source` is another batch under the same rules, with one row for all or one for each.
    void assign(std::span<const std::size_t> rows, const Batch& source);

private:
    Batch() = default;

    void resize(std::size_t size);
    void copy_row(std::size_t row, const Batch& source, std::size_t source_row);
    std::vector<Move> checked_moves(const Action* actions) const;
    std::vector<std::size_t> make_moves(std::span<const Move> moves, bool* done);
    [[noreturn]] void refuse(std::size_t row, Action action) const;

    Rules rules_;
    std::array<Card, move_count> card_of_move_{};
    std::uint64_t seed_ = 0;
    std::vector<std::shared_ptr<const Procedure>> procedures_;
    bool auto_reset_ = false;
    const Kernels* kernels_ = nullptr;
    Counters counters_;

    std::vector<Row> rows_;
    std::vector<Story> stories_;
    std::vector<Moves> legal_;  // Empty where the deal is over.
};

}  // namespace heartless
