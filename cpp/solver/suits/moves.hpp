// Turns the rounds and discards of a node into moves between nodes.
#pragma once

#include <exception>
#include <span>

#include "solver/suits/nodes.hpp"
#include "solver/suits/rounds.hpp"

namespace heartless {

// The longest list of leads or of finishes that the relaxed search takes.
inline constexpr int most_relaxed_moves = 192;

// The relaxed game has more moves, or needs more memory, than it is allowed.
struct OutOfRoom : std::exception {};

class MoveMaker {
public:
    MoveMaker(const SuitNode& node, Nodes& nodes, Arena& arena)
        : node_(&node), nodes_(&nodes), arena_(&arena), suit_(nodes.layout(), node.holding) {}

    const SlotIndex& suit() const { return suit_; }

    std::span<const Lead> leads(const Rounds& rounds, int players);
    std::span<const Discard> discards(Seat seat);

private:
    Lead lead(const Rounds& rounds, const Rounds::Lead& round, int players);
    Reply reply(const Rounds& rounds, const Rounds::Reply& round, int players);
    const SuitNode* without_one_of(Slots candidates);
    Load load_to(const SuitNode* next) const { return node_->facts.load - next->facts.load; }
    Feature our_card(int slot) const;

    const SuitNode* node_;
    Nodes* nodes_;
    Arena* arena_;
    SlotIndex suit_;
};

}  // namespace heartless
