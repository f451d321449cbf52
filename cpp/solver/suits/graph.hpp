// Every suit that a search has met, and the moves between them, worked out once.
#pragma once

#include <array>
#include <atomic>
#include <cstddef>
#include <mutex>
#include <span>
#include <vector>

#include "platform/threads.hpp"
#include "solver/suits/moves.hpp"
#include "solver/suits/orders.hpp"

namespace heartless {

// Safe for several threads. All but `real` and `order` may throw OutOfRoom.
class Graph {
public:
    // The real suits, their orders, the history and the habits always have room in an arena with
    // this much more than the relaxed game may use.
    static constexpr std::size_t reserve = sizeof(SuitState) * 3 * (suit_count << most_in_suit);
    static_assert(2 * sizeof(Order) < sizeof(SuitState));

    // For deals of the same cards, in which each seat has a part of its `possible` ones.
    Graph(const Rules& rules, const Objective& objective, const Network& network,
          const PerSeat<Cards>& possible, const Cuts& cuts, Arena& arena,
          std::size_t relaxed_bytes);

    // Turns to one of those deals. States and orders say nothing of the deal that they were met in,
    // so they stay, and so may all that is proven of them. Not beside a search.
    void deal(const PerSeat<Cards>& hands);
    bool has_room_for_a_deal() const;

    // What is left of a suit in the real game.
    HEARTLESS_INLINE const SuitState* real(Suit suit, Cards live) {
        auto& known = lanes_[suit][live >> (suit * lane_width)].state;
        const SuitState* state = known.load(std::memory_order_acquire);
        return state != nullptr ? state : make_real(suit, live, known);
    }

    HEARTLESS_INLINE const Order* order(Suit suit, Cards live) {
        auto& known = lanes_[suit][live >> (suit * lane_width)].order;
        const Order* order = known.load(std::memory_order_acquire);
        return order != nullptr ? order : make_order(suit, live, known);
    }

    // Most states never reach the table, so each joins its family only when it does.
    HEARTLESS_INLINE const Kinship& kinship(const SuitState& state) {
        if (!state.kinship.has_joined()) join_family(state);
        return state.kinship;
    }

    // Only a real suit can have more detail than it has.
    HEARTLESS_INLINE const SuitState* with_detail(const SuitState& state, Detail detail) {
        auto& known = state.with_detail[static_cast<int>(detail)];
        const SuitState* other = known.load(std::memory_order_acquire);
        return other != nullptr ? other : make_with_detail(state, detail, known);
    }

    HEARTLESS_INLINE std::span<const Discard> discards(const SuitState& state, Seat seat) {
        const auto known = state.moves[seat].discards.get();
        return known ? *known : make_discards(state, seat);
    }

    // The leads of `leaders`: seat 0 or some opponents. Other opponents' leads may be among them.
    HEARTLESS_INLINE std::span<const Lead> leads(const SuitState& state, Seats leaders) {
        // With little detail several opponents may be on lead, and they share one list.
        const Seat list = state.detail >= Detail::gaps && leaders != us ? 1 : lowest(leaders);
        const auto known = state.moves[list].leads.get();
        return known ? *known : make_leads(state, list);
    }

    // The rounds that start with the lowest card of the suit, which `leader` holds.
    std::span<const Lead> opening(const SuitState& state, Seat leader);

    // Dealt cards of the same hand, suit and kind.
    Cards like(Card card) const { return like_[card]; }

    // Detail::grades is worth having only where some hand has a graded group.
    Detail least_detail() const { return least_detail_; }

    // Detail::cards has long lists of moves, so it stops at half, and leaves room for the rest.
    bool is_half_full() const { return half_full_.load(std::memory_order_relaxed); }
    bool is_full() const { return full_.load(std::memory_order_relaxed); }

private:
    // Finds a suit's state from its bits. The bits of the dealt cards are packed together first, by
    // table since pext is slow on some processors and missing on others.
    class Lane {
    public:
        struct Entry {
            std::atomic<const SuitState*> state;
            std::atomic<const Order*> order;
        };

        Lane(Cards dealt, Arena& arena);
        void clear();
        Entry& operator[](Cards lane) {
            return entries_[packed_[0][lane % half] | packed_[1][lane / half % half]];
        }

    private:
        static constexpr Cards half = 1U << (most_in_suit / 2);
        std::array<std::array<std::uint16_t, half>, 2> packed_{};
        std::span<Entry> entries_;
    };

    const SuitState* make_real(Suit suit, Cards live, std::atomic<const SuitState*>& known);
    const Order* make_order(Suit suit, Cards live, std::atomic<const Order*>& known);
    const SuitState* make_with_detail(const SuitState& state, Detail detail,
                                      std::atomic<const SuitState*>& known);
    std::span<const Discard> make_discards(const SuitState& state, Seat seat);
    std::span<const Lead> make_leads(const SuitState& state, Seat list);
    std::span<const Lead> list_leads(const SuitState& state, Seats leaders, bool lowest_only);
    template <typename Move, typename Make>
    std::span<const Move> make_once(const SuitState& state, MoveList<Move>& list, Make make);
    void join_family(const SuitState& state);
    void check_room(Suit suit, Detail detail);

    const Objective* objective_;
    Cuts cuts_;
    Arena* arena_;
    std::size_t relaxed_bytes_;
    std::vector<Lane> lanes_;
    PerSeat<Cards> hands_{};
    std::array<Cards, 64> like_{};
    std::array<std::uint8_t, 64> labels_{};
    Detail least_detail_ = Detail::gaps;
    std::atomic<bool> half_full_ = false;
    std::atomic<bool> full_ = false;

    alignas(64) BriefMutex making_;  // Guards the arena and what follows.
    std::vector<SuitStates> states_;
    std::vector<Orders> orders_;
    std::vector<const SuitState*> opened_;  // Those that have their `opening`.
    Rounds rounds_;
};

}  // namespace heartless
