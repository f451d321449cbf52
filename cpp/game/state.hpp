// A deal from the pass to the last trick, with its history.
#pragma once

#include <array>
#include <cstddef>
#include <memory>
#include <span>
#include <vector>

#include "game/scoring.hpp"
#include "game/setup.hpp"

namespace heartless {

struct Trick {
    Seat leader = 0;
    std::vector<Move> cards;
    Seat winner = 0;
};

// The finished tricks among `plays`, of which `leader` led the first.
std::vector<Trick> tricks_of(const Rules& rules, Seat leader, std::span<const Move> plays);

// Passing, bidding and play are all moves, in the public numbering. Copies are cheap.
class State {
public:
    // Throws InvalidDeal.
    explicit State(Setup setup);

    const Setup& setup() const { return *setup_; }
    const Rules& rules() const { return setup_->rules; }
    Phase phase() const { return phase_; }

    // Before the play, only its cards and its `turn` have a meaning.
    const Position& position() const { return position_; }

    // `no_seat` once the deal is over.
    Seat turn() const { return phase_ == Phase::over ? no_seat : position_.turn; }

    Moves legal_moves() const { return heartless::legal_moves(rules(), phase_, position_); }

    // How many more cards `seat` has to pass.
    int owed(Seat seat) const {
        return phase_ == Phase::passing ? cards_owed(rules(), *setup_, position_, seat) : 0;
    }

    // These throw IllegalMove, and then change nothing.
    void push(Move move);
    Move pop();

    // Passes one card, in turn or not, for a seat that is at the table.
    void pass(Seat seat, Move move);

    // Likewise all the cards that the seat owes, in the order of its passes.
    void pass_all(Seat seat, std::span<const Move> cards);

    // Makes a move of another state's history, in which seats may have passed out of turn.
    void repeat(Move move);

    // The moves made so far: in all, and in each phase.
    std::span<const Move> moves() const { return {history_.data(), move_total()}; }
    std::span<const Move> passes() const { return {history_.data(), passed_}; }
    std::span<const Move> bids() const { return {history_.data() + passed_, bid_}; }
    std::span<const Move> plays() const { return {history_.data() + passed_ + bid_, played_}; }

    // The finished tricks.
    std::vector<Trick> tricks() const;

    // The points taken so far; once the deal is over, its scores.
    Scores scores() const;

private:
    std::size_t move_total() const { return passed_ + bid_ + played_; }
    void replay(std::size_t total);
    void make_next_move();

    std::shared_ptr<const Setup> setup_;
    Position position_;
    Phase phase_ = Phase::play;
    std::array<Move, most_moves> history_{};
    std::size_t passed_ = 0;
    std::size_t bid_ = 0;
    std::size_t played_ = 0;
};

}  // namespace heartless
