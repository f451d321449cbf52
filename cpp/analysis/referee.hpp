// Says which cards keep a puzzle's goal in reach, and plays the defence.
#pragma once

#include <exception>

#include "heartless/puzzles.hpp"
#include "heartless/solver.hpp"
#include "solver/limits.hpp"

namespace heartless::api::analysis {

// Throws InvalidQuestion unless these rules have such a goal.
void check_goal(const Rules& rules, Goal goal);

class Referee {
public:
    struct OutOfTime : std::exception {};  // Whatever asks the solver may throw it.

    // Keeps references to the last two. Throws InvalidQuestion.
    Referee(const State& start, Goal goal, Solver& solver, Watch& watch);

    Goal goal() const { return goal_; }
    const Side& side() const { return side_; }
    int target() const { return target_; }
    Move feared() const { return feared_; }    // For the goal duck.
    Seat shooter() const { return shooter_; }  // For the goal stop.

    // The position moves on, and back.
    const State& state() const { return state_; }
    Cards played() const;  // Since the start.
    void push(Move card) { state_.push(card); }
    void go_back_to(std::size_t cards_played);

    bool is_in_reach() { return harm() <= target_; }
    bool is_decided() const;  // No play can change the outcome. It may miss some such cases.

    // These need the side's turn.
    Cards keys();
    Cards different_plays(const Cards& cards);  // One of each set that are the same play.
    Cards obvious_cards() const;

    void defend();  // Until it is the side's turn, or the deal is over.
    void play_to_the_end();

private:
    bool is_defences_turn() const;
    int harm();
    Cards best_cards();
    double pressure();

    Goal goal_;
    Solver* solver_;
    Watch* watch_;
    State state_;  // For the goal stop, its rules make a moon cost more than all else.
    std::size_t start_;
    Seat seat_;
    Side side_;
    Move feared_ = 0;
    Seat shooter_ = 0;
    int target_ = 0;  // The most `harm` that reaches the goal.
};

}  // namespace heartless::api::analysis
