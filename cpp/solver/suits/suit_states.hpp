// One SuitState for each canonical holding, so that a position is four small numbers.
#pragma once

#include <array>
#include <unordered_map>
#include <vector>

#include "solver/suits/arena.hpp"
#include "solver/suits/suit_state.hpp"

namespace heartless {

// The states of one suit. Not for several threads at once.
class SuitStates {
public:
    SuitStates(Suit suit, const Layout& layout, const Objective& objective, const Cuts& cuts,
               Arena& arena)
        : suit_(suit), layout_(layout), objective_(&objective), cuts_(cuts), arena_(&arena) {}

    const SuitState* of(const Holding& holding, Detail detail);

    const Layout& layout() const { return layout_; }
    std::size_t size() const { return size_; }

private:
    const SuitState*& slot_for(const Holding& holding, Detail detail);
    void double_slots();

    Suit suit_;
    Layout layout_;
    const Objective* objective_;
    Cuts cuts_;
    Arena* arena_;
    std::vector<const SuitState*> slots_ = std::vector<const SuitState*>(64);  // Open addressing.
    std::unordered_map<std::uint64_t, std::uint16_t> shapes_;
    std::size_t size_ = 0;
};

}  // namespace heartless
