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
    SuitStates(Suit suit, const Layout& layout, const Objective& objective, const Network& network,
               const Cuts& cuts, Arena& arena)
        : suit_(suit),
          layout_(layout),
          objective_(&objective),
          network_(&network),
          cuts_(cuts),
          arena_(&arena) {}

    const SuitState* of(const Holding& holding, Detail detail);

    // The state that Holding::without_one_of leads to.
    const SuitState* without_one_of(const SuitState& state, Slots candidates, bool to_our_trick);

    void join_family(const SuitState& state);

    const Layout& layout() const { return layout_; }
    std::size_t families() const { return family_count_; }

private:
    struct Member {
        Freedom freedom;
        Kinship* kinship;
    };

    struct Slot {
        std::uint64_t hash = 0;
        const SuitState* state = nullptr;
    };

    // Many rounds of a state leave the same cards, and they are listed together.
    struct Recent {
        std::uint64_t move = 0;
        const SuitState* next = nullptr;
    };

    Slot& slot_for(std::uint64_t hash, const Holding& holding, Detail detail);
    void double_slots();

    Suit suit_;
    Layout layout_;
    const Objective* objective_;
    const Network* network_;
    Cuts cuts_;
    Arena* arena_;
    std::vector<Slot> slots_ = std::vector<Slot>(64);  // Open addressing.
    std::array<Recent, 256> recent_{};
    std::unordered_map<std::uint64_t, std::vector<Member>> families_;  // The newest of each shape.
    std::span<SuitState> spare_;
    std::size_t size_ = 0;
    std::uint16_t family_count_ = 0;
};

}  // namespace heartless
