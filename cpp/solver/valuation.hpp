// From null-window proofs to the value of a position, and a line of play that reaches it.
#pragma once

#include <cstddef>
#include <functional>
#include <limits>
#include <optional>

#include "solver/known_values.hpp"
#include "solver/prover.hpp"
#include "solver/solver.hpp"

namespace heartless {

// Values positions of one deal for one side, under one limit. Each follows by play from the first.
class Valuation {
public:
    static constexpr std::size_t whole_line = std::numeric_limits<std::size_t>::max();

    // Told the bounds whenever they may have closed in, and the card that the search has for them.
    using Report = std::function<void(Range, std::optional<Card>)>;

    // It starts from what is `known`, if that is not null, and adds to it.
    Valuation(Prover& prover, const Problem& first, const Limits& limits,
              KnownValues* known = nullptr);

    // The bounds that need no search, or no more.
    Range plain_bounds(const Position& position);

    // Only the bounds and the nodes, starting from those `given`.
    Solution value(const Position& position, Range given = any_value, Report report = {});

    // Likewise. Under a time limit the line has one card, which holds the value to the bound that
    // its player wants.
    Solution value_and_card(const Position& position, Report report = {});

    // Bounds that meet under `score`, or show that the value is not under it, if the scrutiny is
    // full.
    Solution try_for_under(const Position& position, int score, Scrutiny scrutiny);

    // Adds cards to the line from `position` of a solution whose value is known, up to `most_cards`
    // or until time runs out.
    void extend_line(Solution& solution, Position position, std::size_t most_cards);

    // The first of `cards`, which are all the legal ones, that keeps the position's `value`. Empty
    // if time runs out.
    std::optional<Card> first_to_keep(int value, const Position& position,
                                      std::span<const Card> cards);

private:
    // The bounds on one position, as they close.
    struct Bracket {
        const Position* position;
        Task task;
        Range range;
        Report report;
        bool wants_card = false;
        std::optional<Card> card = {};
    };

    Known recall(const Position& position);
    void remember(const Position& position, const Known& found);
    Solution close(Bracket& bracket, Range given);
    void close_with_relaxed_games(Bracket& bracket);
    void close_in_relaxed_game(Bracket& bracket, RelaxationLevel level, bool is_near = false);
    void close_from_above(Bracket& bracket, std::uint64_t most_nodes);
    void close_from_below(Bracket& bracket, Watch& watch);
    void close_from_far_above(Bracket& bracket);
    bool tighten(Bracket& bracket, int budget, Watch& watch,
                 std::uint64_t most_nodes = Prover::no_limit);
    bool accept(Bracket& bracket, int bound, bool upper);
    std::optional<Card> card_for(const Position& position, int bound);

    Prover* prover_;
    KnownValues* known_;
    const Rules* rules_;
    Seats side_;
    const Limits* limits_;
    Limits most_of_the_time_;
    Watch early_watch_{most_of_the_time_};
    Watch watch_;
};

}  // namespace heartless
