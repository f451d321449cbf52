#include "solver/suits/suit_states.hpp"

#include <algorithm>
#include <utility>

namespace heartless {
namespace {

// States are set aside in runs, so that they do not come between the moves of one list.
constexpr std::size_t states_at_once = 32;

// The same for holdings that differ only in their ranks and their grades of penalty.
std::uint64_t groups_of(const Holding& holding) {
    std::uint64_t groups = 1;
    for (int slot = 0; slot < holding.size(); ++slot)
        groups = groups << 4 | static_cast<unsigned>(holding.group(slot));
    return groups;
}

Shape shape_of(const SuitState& state) {
    const std::uint64_t suit = cue(1, state.suit);
    const auto top_half = [](std::uint64_t hash) { return static_cast<std::uint32_t>(hash >> 32); };
    return {top_half(cue(suit, groups_of(state.holding))),
            top_half(cue(suit, state.facts.holders, state.features.stake))};
}

}  // namespace

const SuitState* SuitStates::of(const Holding& holding, Detail detail) {
    const Holding canonical = holding.canonical(layout_, detail);
    const std::uint64_t hash = canonical.hash() + static_cast<std::uint64_t>(detail);
    Slot& slot = slot_for(hash, canonical, detail);
    if (slot.state != nullptr) return slot.state;

    if (spare_.empty()) spare_ = arena_->make<SuitState>(states_at_once);
    SuitState& state = spare_.front();
    spare_ = spare_.subspan(1);
    const SlotIndex index(layout_, canonical, detail);
    state.facts = facts_of(index, *objective_, cuts_);
    state.id = static_cast<std::uint32_t>(size_++);
    state.suit = suit_;
    state.detail = detail;
    state.holding = canonical;
    state.features = features_of(index, state.facts, *objective_, *network_, detail);
    state.shape = shape_of(state);
    slot = {hash, &state};
    if (2 * size_ > slots_.size()) double_slots();
    return &state;
}

const SuitState* SuitStates::without_one_of(const SuitState& state, Slots candidates,
                                            bool to_our_trick) {
    const std::uint64_t move =
        std::uint64_t{state.id} << 16 | candidates << 1 | (to_our_trick ? 1 : 0);
    Recent& recent = recent_[cue(0, move) >> 56];
    if (recent.move != move)
        recent = {move, of(state.holding.without_one_of(candidates, to_our_trick), state.detail)};
    return recent.next;
}

void SuitStates::join_family(const SuitState& state) {
    Kinship& own = state.kinship;
    if (own.has_joined()) return;
    std::vector<Member>& family =
        families_[groups_of(state.holding) << 3 | static_cast<unsigned>(state.detail)];
    const bool is_alone = !cuts_.freer_positions || state.detail == Detail::cards;
    if (is_alone || family.size() == Kinship::most_members) family.clear();
    own.family = family.empty() ? family_count_++ : family.front().kinship->family;
    own.place = static_cast<std::uint8_t>(family.size());

    const Freedom freedom(SlotIndex(layout_, state.holding, state.detail), state.detail);
    const std::uint64_t self = std::uint64_t{1} << own.place;
    std::uint64_t freer = self;
    std::uint64_t tighter = self;
    for (std::size_t place = 0; place < family.size(); ++place) {
        const Member& other = family[place];
        if (other.freedom.includes(freedom)) {
            freer |= std::uint64_t{1} << place;
            other.kinship->tighter |= self;
        }
        if (freedom.includes(other.freedom)) {
            tighter |= std::uint64_t{1} << place;
            other.kinship->freer |= self;
        }
    }
    family.push_back({freedom, &own});
    own.tighter.store(tighter, std::memory_order_relaxed);
    own.freer.store(freer, std::memory_order_release);
}

SuitStates::Slot& SuitStates::slot_for(std::uint64_t hash, const Holding& holding, Detail detail) {
    for (std::size_t place = hash;; ++place) {
        Slot& slot = slots_[place & (slots_.size() - 1)];
        if (slot.state == nullptr ||
            (slot.hash == hash && slot.state->holding == holding && slot.state->detail == detail))
            return slot;
    }
}

void SuitStates::double_slots() {
    const auto old = std::exchange(slots_, std::vector<Slot>(2 * slots_.size()));
    for (const Slot& slot : old) {
        if (slot.state == nullptr) continue;
        std::size_t place = slot.hash;
        while (slots_[place & (slots_.size() - 1)].state != nullptr) ++place;
        slots_[place & (slots_.size() - 1)] = slot;
    }
}

}  // namespace heartless
