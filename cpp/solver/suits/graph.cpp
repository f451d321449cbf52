#include "solver/suits/graph.hpp"

#include <algorithm>
#include <memory>
#include <utility>

namespace heartless {
namespace {

// The table has 16 bits for a family.
constexpr std::size_t most_families = 60'000;

}  // namespace

Graph::Lane::Lane(Cards dealt, Arena& arena)
    : entries_(arena.make<Entry>(std::size_t{1} << count(dealt))) {
    for (int part = 0; part < 2; ++part) {
        for (Cards bits = 1; bits < half; ++bits) {
            const auto card = static_cast<Card>(lowest(bits) + part * most_in_suit / 2);
            const unsigned packed =
                contains(dealt, card) ? 1U << count(dealt & (bit(card) - 1)) : 0;
            packed_[part][bits] =
                static_cast<std::uint16_t>(packed_[part][bits & (bits - 1)] | packed);
        }
    }
}

void Graph::Lane::clear() { std::ranges::uninitialized_value_construct(entries_); }

Graph::Graph(const Rules& rules, const Objective& objective, const Network& network,
             const PerSeat<Cards>& possible, const Cuts& cuts, Arena& arena,
             std::size_t relaxed_bytes)
    : objective_(&objective), cuts_(cuts), arena_(&arena), relaxed_bytes_(relaxed_bytes) {
    arena.clear();
    Cards dealt = 0;
    for (const Cards hand : possible) dealt |= hand;
    lanes_.reserve(suit_count);
    states_.reserve(suit_count);
    for (const Suit suit : {clubs, diamonds, hearts, spades}) {
        lanes_.emplace_back((dealt & all_of(suit)) >> (suit * lane_width), arena);
        states_.emplace_back(suit, Layout(rules, objective, possible, suit, cuts), objective,
                             network, cuts, arena);
        orders_.emplace_back(cuts.partitions, arena);
        if (states_.back().layout().is_graded) least_detail_ = Detail::grades;
    }
}

void Graph::deal(const PerSeat<Cards>& hands) {
    Cards moved = 0;
    for (Seat seat = 0; seat < max_players; ++seat) moved |= hands_[seat] & ~hands[seat];
    hands_ = hands;
    // A rough state does not say which opponent has the lowest club.
    for (const SuitState* state : std::exchange(opened_, {})) state->opening.forget();
    for (const Suit suit : {clubs, diamonds, hearts, spades}) {
        if ((moved & all_of(suit)) != 0) lanes_[suit].clear();
        for (Seat seat = 0; seat < max_players; ++seat) {
            const auto& labels = states_[suit].layout().labels[seat];
            const Cards held = hands[seat] & all_of(suit);
            for (const Card card : Each(held)) {
                labels_[card] = labels[rank_of(card)];
                like_[card] = 0;
                for (const Card other : Each(held))
                    like_[card] |= labels[rank_of(other)] == labels_[card] ? bit(other) : 0;
            }
        }
    }
}

// A hard deal must still find most of the room free.
bool Graph::has_room_for_a_deal() const {
    const auto is_small = [](std::size_t size) { return size < most_families / 3; };
    return arena_->used() < relaxed_bytes_ / 2 &&
           std::ranges::all_of(states_, is_small, &SuitStates::families) &&
           std::ranges::all_of(orders_, is_small, &Orders::families);
}

void Graph::check_room(Suit suit, Detail detail) {
    const std::size_t parts = detail == Detail::cards ? 2 : 1;
    if (arena_->used() < relaxed_bytes_ / parts && states_[suit].families() < most_families / parts)
        return;
    (detail == Detail::cards ? half_full_ : full_).store(true, std::memory_order_relaxed);
    throw OutOfRoom{};
}

const SuitState* Graph::make_real(Suit suit, Cards live, std::atomic<const SuitState*>& known) {
    const std::scoped_lock lock(making_);
    const SuitState* state =
        states_[suit].of(Holding(states_[suit].layout(), hands_, live), Detail::ranks);
    known.store(state, std::memory_order_release);
    return state;
}

const Order* Graph::make_order(Suit suit, Cards live, std::atomic<const Order*>& known) {
    const std::scoped_lock lock(making_);
    const Order* order = orders_[suit].of(live & all_of(suit), labels_);
    known.store(order, std::memory_order_release);
    return order;
}

void Graph::join_family(const SuitState& state) {
    const std::scoped_lock lock(making_);
    check_room(state.suit, state.detail);
    states_[state.suit].join_family(state);
}

const SuitState* Graph::make_with_detail(const SuitState& state, Detail detail,
                                         std::atomic<const SuitState*>& known) {
    const std::scoped_lock lock(making_);
    check_room(state.suit, detail);
    const SuitState* other = states_[state.suit].of(state.holding, detail);
    known.store(other, std::memory_order_release);
    return other;
}

template <typename Move, typename Make>
std::span<const Move> Graph::make_once(const SuitState& state, MoveList<Move>& list, Make make) {
    const std::scoped_lock lock(making_);
    if (const auto known = list.get()) return *known;
    check_room(state.suit, state.detail);
    const std::span<const Move> made = make();
    list.set(made);
    return made;
}

std::span<const Discard> Graph::make_discards(const SuitState& state, Seat seat) {
    return make_once(state, state.moves[seat].discards,
                     [&] { return MoveMaker(state, states_[state.suit], *arena_).discards(seat); });
}

std::span<const Lead> Graph::make_leads(const SuitState& state, Seat list) {
    const bool shared = state.detail >= Detail::gaps && list != 0;
    const Seats leaders = shared ? objective_->opponents() : seat_bit(list);
    return make_once(state, state.moves[list].leads,
                     [&] { return list_leads(state, leaders, false); });
}

std::span<const Lead> Graph::opening(const SuitState& state, Seat leader) {
    return make_once(state, state.opening, [&] {
        opened_.push_back(&state);
        return list_leads(state, seat_bit(leader), true);
    });
}

std::span<const Lead> Graph::list_leads(const SuitState& state, Seats leaders, bool lowest_only) {
    MoveMaker maker(state, states_[state.suit], *arena_);
    if (leaders == us) {
        rounds_.list_our_leads(maker.suit(), state.detail, lowest_only);
    } else {
        rounds_.list_their_leads(maker.suit(), state.detail, lowest_only, leaders, cuts_);
    }
    return maker.leads(rounds_, objective_->players);
}

}  // namespace heartless
