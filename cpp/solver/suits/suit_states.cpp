#include "solver/suits/suit_states.hpp"

#include <algorithm>
#include <utility>

namespace heartless {
namespace {

// With less detail than ranks, only the pairs that have a card of seat 0 mean anything.
void set_freedom(SuitState& state, const SlotIndex& suit) {
    for (const int slot : Each(state.detail == Detail::ranks ? suit.all() : suit.held_by(0))) {
        const int later = highest(suit.held_by(suit.group(slot).owner)) + 1;
        const int pairs = state.holding.size() - later;
        state.freedom.append({suit.under(slot) >> later, suit.over(slot) >> later}, pairs);
        state.pairs =
            static_cast<std::uint8_t>(std::min(state.pairs + pairs, Freedom::too_many_pairs));
    }
}

}  // namespace

const SuitState* SuitStates::of(const Holding& holding, Detail detail) {
    const Holding canonical = holding.canonical(layout_, detail);
    const SuitState*& slot = slot_for(canonical, detail);
    if (slot != nullptr) return slot;

    SuitState& state = arena_->make<SuitState>(1).front();
    const SlotIndex index(layout_, canonical);
    state.facts = facts_of(index, *objective_, cuts_);
    state.id = static_cast<std::uint16_t>(size_++);
    state.suit = suit_;
    state.detail = detail;
    state.holding = canonical;
    const std::uint64_t shape = canonical.shape() << 2 | static_cast<std::uint64_t>(detail);
    state.shape = shapes_.try_emplace(shape, state.id).first->second;
    set_freedom(state, index);
    state.features = features_of(index, state.facts, *objective_);
    slot = &state;
    if (2 * size_ > slots_.size()) double_slots();
    return &state;
}

const SuitState*& SuitStates::slot_for(const Holding& holding, Detail detail) {
    for (std::size_t place = holding.hash();; ++place) {
        const SuitState*& slot = slots_[place & (slots_.size() - 1)];
        if (slot == nullptr || (slot->holding == holding && slot->detail == detail)) return slot;
    }
}

void SuitStates::double_slots() {
    const auto old = std::exchange(slots_, std::vector<const SuitState*>(2 * slots_.size()));
    for (const SuitState* state : old) {
        if (state != nullptr) slot_for(state->holding, state->detail) = state;
    }
}

}  // namespace heartless
