// Puzzles with every card on view, which the solver makes and referees. Link heartless::analysis.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "heartless/limits.hpp"
#include "heartless/state.hpp"

namespace heartless::api {

inline constexpr int least_puzzle_cards = 3;
inline constexpr int most_puzzle_cards = 7;

// What the seat to play must do, with any partner, against all the others.
enum class Goal : std::uint8_t {
    score,  // Hold its score to the least that it can be sure of.
    duck,   // Take no queen of spades, or whichever card costs most.
    moon,   // Shoot the moon.
    stop,   // Keep the opponent who has taken every penalty card so far from shooting it.
};

std::string_view name_of(Goal goal);
Goal read_goal(const Value& name);

// Five, unless a full hand is no longer than that.
int usual_cards_for_a_puzzle(const Rules& rules);

// A point at which cards that are not the same play reach the goal, while some other fails.
struct SecondSolution {
    Cards after;  // All the play from the puzzle's position to that point.
    Cards cards;
};

struct Puzzle {
    State state;
    Goal goal = Goal::score;
    std::string task = {};           // In words.
    std::optional<int> target = {};  // The score, for that goal.
    Cards keys = {};                 // The first cards that reach the goal.
    Cards line = {};                 // The solution with the most steps, to the end of the deal.
    int steps = 0;                   // The turns in it at which some card would fail.
    bool is_obvious = false;         // A card that a beginner would reach for is a key.
    std::vector<SecondSolution> second_solutions = {};  // The search ends at ten.

    bool is_sound() const { return steps > 0 && !is_obvious && second_solutions.empty(); }
    std::string_view grade() const;  // "easy", "medium" or "hard", for one step, two or more.
};

struct PuzzleAttempt {
    enum class Status : std::uint8_t { open, solved, failed };

    State state;  // After the cards and the replies; or just after a card that fails.
    Status status = Status::open;
    Cards refutation = {};  // How the defence then wins, to the end of the deal.
    std::string text = {};
};

// Each is empty if a limit cuts in, and throws InvalidQuestion for a goal that does not apply.

// A sound one, whose number is `index` in `seed`. South leads, or else seat 0.
std::optional<Puzzle> random_puzzle(const Rules& rules, Goal goal, int cards_each,
                                    std::uint64_t seed, std::uint64_t index = 0,
                                    const Limits& limits = {});

// A position of one's own, sound or not. It is refused if the goal is out of reach.
std::optional<Puzzle> check_puzzle(const State& state, Goal goal, const Limits& limits = {});

// `cards` are those of the side alone. The defence always gives the same replies.
std::optional<PuzzleAttempt> try_puzzle(const State& state, Goal goal, const Cards& cards,
                                        const Limits& limits = {});

// As the calls give them. `solution` and `flaws` are in words.
Value to_value(const Puzzle& puzzle);
Value to_value(const PuzzleAttempt& attempt);

}  // namespace heartless::api
