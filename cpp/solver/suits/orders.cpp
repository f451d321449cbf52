#include "solver/suits/orders.hpp"

#include <span>

namespace heartless {
namespace {

// Sets of cards are counted in a nibble for each label.
constexpr std::uint64_t one_of(std::uint64_t labels) {
    return std::uint64_t{1} << 4 * (labels & 15U);
}

std::uint16_t agreement(std::uint64_t first, std::uint64_t second, int size) {
    unsigned agreed = 0;
    std::uint64_t difference = 0;
    for (int lowest_cards = 0; lowest_cards < size; ++lowest_cards, first >>= 4, second >>= 4) {
        agreed |= static_cast<unsigned>(difference == 0) << lowest_cards;
        difference += one_of(first) - one_of(second);
    }
    return static_cast<std::uint16_t>(agreed);
}

}  // namespace

const Order* Orders::of(Cards live, const std::array<std::uint8_t, 64>& label_of) {
    std::uint64_t labels = 0;
    std::uint64_t cards = 0;
    int size = 0;
    for (const Card card : Each(live)) {
        const std::uint64_t label = label_of[card];
        labels |= label << 4 * size++;
        cards += one_of(label);
    }
    std::vector<Member>& members = by_cards_[cards];
    for (const Member& member : members) {
        if (member.labels == labels) return member.order;
    }

    Order& order = arena_->make<Order>(1).front();
    order.place = in_families_ ? members.size() % Kinship::most_members : 0;
    order.family = order.place == 0 ? families_++ : members.back().order->family;
    members.push_back({labels, &order});
    for (const Member& other : std::span(members).last(order.place + 1)) {
        const std::uint16_t agreed = agreement(labels, other.labels, size);
        order.agreements[other.order->place].store(agreed, std::memory_order_relaxed);
        other.order->agreements[order.place].store(agreed, std::memory_order_relaxed);
    }
    return &order;
}

}  // namespace heartless
