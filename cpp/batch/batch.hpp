// Many deals of one game, or many matches, stepped together.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "batch/kernels.hpp"
#include "batch/row.hpp"
#include "game/conditions.hpp"
#include "game/match.hpp"

namespace heartless {

// How a batch begins its new deals. Deal number n makes pass n of `passing`, round and round.
struct Dealing {
    std::uint64_t seed = 0;
    Seat dealer = 0;
    std::vector<Pass> passing{Pass{}};
    bool bidding = false;
    bool auto_reset = false;     // A row that finishes is dealt again in the same step.
    bool rotate_dealer = false;  // Row n starts n seats on, and then moves on a seat a deal.
    bool match = false;  // A row is a match. Its dealers and passes go by its own count of deals.
    std::shared_ptr<const Conditions> conditions = {};  // Null for the seed's usual deals.
    const Kernels* kernels = &chosen_kernels();
};

// How much of each of the seed's streams a batch has used.
struct Counters {
    std::uint64_t deals = 0;
    std::uint64_t draws = 0;
    std::uint64_t gathers = 0;
    std::uint64_t first_pass = 0;  // The place of deal 0 in the cycle of passes.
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

    // For a batch with no rows: one for each full deal in `hands`, which has a set for each seat.
    // Throws InvalidDeal.
    void begin_with(std::span<const Moves> hands);

    // Puts such a state in a row. A match keeps its totals.
    void put(std::size_t row, const State& state);

    const Rules& rules() const { return rules_; }
    std::size_t size() const { return rows_.size(); }
    std::uint64_t seed() const { return seed_; }
    Counters counters() const { return counters_; }
    std::span<const Row> rows() const { return rows_; }
    State state(std::size_t row) const { return to_state(rules_, stories_[row], rows_[row]); }
    const Story& story(std::size_t row) const { return stories_[row]; }

    // The sheet before the row's deal, or null unless it is a match.
    const ScoreSheet* sheet_before(std::size_t row) const {
        return match_ ? &sheets_[row] : nullptr;
    }

    // With the deal, once it is over. Zeros unless it is a match.
    Scores totals(std::size_t row) const;
    bool has_matches() const { return match_; }

    std::span<const Moves> legal() const { return legal_; }
    void legal_mask(std::uint8_t* out) const;
    void random_actions(Action* out);  // -1 where the deal is over.

    // With `no_seat`, as the seat to move sees it; a finished row is then all zeros.
    void observe(Seat seat, std::uint8_t* out) const;

    // Makes a move in each row that is not over, or throws IllegalMove and makes none. A row waits
    // if it has a zero in `where`, which may be null. The `rewards` of a deal that it finishes are
    // minus the scores, and those of a match are 1 for each winner. All others are zero.
    void step(const Action* actions, const std::uint8_t* where, float* rewards, bool* done);

    // Gives these rows the next deals, in this order. Each begins a new match.
    void reset(std::span<const std::size_t> rows);

    // From its next deal on, the row takes deals 0, 1, 2... of `seed`, whatever the others do.
    // Once one row has a seed, every row needs one.
    void seed_row(std::size_t row, std::uint64_t seed);

    // Copies of these rows, with a seed of their own so that no two gathers play alike.
    Batch gather(std::span<const std::size_t> rows);

    // `source` is another batch under the same rules, with one row for all or one for each. A deal
    // that is put in a match keeps that match's totals. Throws InvalidDeal, and changes nothing.
    void assign(std::span<const std::size_t> rows, const Batch& source);

    // The rows as bytes, which every later release reads. `load_rows` is for a batch with none,
    // under the same rules and dealing. It throws InvalidDeal.
    std::string saved_rows() const;
    void load_rows(std::string_view bytes, std::size_t size);

private:
    // A row's own deals, where it has been given a seed.
    struct Stream {
        std::uint64_t seed = 0;
        std::uint64_t deals = 0;
    };

    Batch() = default;

    void resize(std::size_t size);
    void copy_row(std::size_t row, const Batch& source, std::size_t source_row);
    std::vector<Move> checked_moves(const Action* actions, const std::uint8_t* where) const;
    std::vector<std::size_t> make_moves(std::span<const Move> moves, bool* done);
    bool score_deal(std::size_t row, float* rewards);
    void deal(std::span<const std::size_t> rows);
    void begin_row(std::size_t row, const Deal& deal, std::uint64_t number);
    [[noreturn]] void refuse(std::size_t row, Action action) const;

    Rules rules_;
    std::array<Card, move_count> card_of_move_{};
    std::uint64_t seed_ = 0;
    Seat dealer_ = 0;
    PerSeat<std::vector<std::shared_ptr<const Procedure>>> procedures_;  // By dealer and pass.
    bool auto_reset_ = false;
    bool rotate_dealer_ = false;
    bool match_ = false;
    std::shared_ptr<const Conditions> conditions_;
    const Kernels* kernels_ = nullptr;
    Counters counters_;

    std::vector<Row> rows_;
    std::vector<Story> stories_;
    std::vector<Moves> legal_;        // Empty where the deal is over.
    std::vector<ScoreSheet> sheets_;  // For matches: each as it stood before the row's deal.
    std::vector<Stream> streams_;     // Empty until a row is given a seed.
};

}  // namespace heartless
