// Turns the rounds and discards of a suit into moves from one SuitState to another.
#pragma once

#include <exception>
#include <span>

#include "solver/suits/rounds.hpp"
#include "solver/suits/suit_states.hpp"

namespace heartless {

// The longest list of leads or of finishes that the relaxed search takes.
inline constexpr int most_relaxed_moves = 192;

// The relaxed game has more moves, or needs more memory, than it is allowed.
struct OutOfRoom : std::exception {};

class MoveMaker {
public:
    MoveMaker(const SuitState& state, SuitStates& states, Arena& arena)
        : state_(&state),
          states_(&states),
          arena_(&arena),
          suit_(states.layout(), state.holding, state.detail) {}

    const SlotIndex& suit() const { return suit_; }

    std::span<const Lead> leads(const Rounds& rounds, int players);
    std::span<const Discard> discards(Seat seat);

private:
    Lead lead(const Rounds& rounds, const Rounds::Lead& round, int players);
    Reply reply(const Rounds& rounds, const Rounds::Reply& round, int players);
    const SuitState* without_one_of(Slots candidates, bool to_our_trick);
    Tally tally_to(const SuitState* next) const { return state_->facts.tally - next->facts.tally; }
    Feature our_card(int slot) const;

    const SuitState* state_;
    SuitStates* states_;
    Arena* arena_;
    SlotIndex suit_;
};

}  // namespace heartless
