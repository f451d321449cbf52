#include "solver/suits/nodes.hpp"

#include <algorithm>
#include <utility>

namespace heartless {
namespace {

// With less detail than ranks, only the pairs that have a card of seat 0 mean anything.
void set_freedom(SuitNode& node, const SlotIndex& suit) {
    for (const int slot : Each(node.detail == Detail::ranks ? suit.all() : suit.held_by(0))) {
        const int later = highest(suit.held_by(suit.group(slot).owner)) + 1;
        const int pairs = node.holding.size() - later;
        node.freedom.append({suit.under(slot) >> later, suit.over(slot) >> later}, pairs);
        node.pairs =
            static_cast<std::uint8_t>(std::min(node.pairs + pairs, Freedom::too_many_pairs));
    }
}

}  // namespace

const SuitNode* Nodes::of(const Holding& holding, Detail detail) {
    const Holding canonical = holding.canonical(layout_, detail);
    const SuitNode*& slot = slot_for(canonical, detail);
    if (slot != nullptr) return slot;

    SuitNode& node = arena_->make<SuitNode>(1).front();
    const SlotIndex index(layout_, canonical);
    node.facts = facts_of(index, *objective_, cuts_);
    node.id = static_cast<std::uint16_t>(size_++);
    node.suit = suit_;
    node.detail = detail;
    node.holding = canonical;
    const std::uint64_t shape = canonical.shape() << 2 | static_cast<std::uint64_t>(detail);
    node.shape = shapes_.try_emplace(shape, node.id).first->second;
    set_freedom(node, index);
    node.portrait = portrait_of(index, node.facts, *objective_);
    slot = &node;
    if (2 * size_ > slots_.size()) double_slots();
    return &node;
}

const SuitNode*& Nodes::slot_for(const Holding& holding, Detail detail) {
    for (std::size_t place = holding.hash();; ++place) {
        const SuitNode*& slot = slots_[place & (slots_.size() - 1)];
        if (slot == nullptr || (slot->holding == holding && slot->detail == detail)) return slot;
    }
}

void Nodes::double_slots() {
    const auto old = std::exchange(slots_, std::vector<const SuitNode*>(2 * slots_.size()));
    for (const SuitNode* node : old) {
        if (node != nullptr) slot_for(node->holding, node->detail) = node;
    }
}

}  // namespace heartless
