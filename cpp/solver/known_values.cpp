#include "solver/known_values.hpp"

#include <cstddef>
#include <tuple>

namespace heartless {
namespace {

// About 20 MB. Only a program that walks the tree of one deal gets that far.
constexpr std::size_t most_known = 1U << 16;

}  // namespace

bool KnownValues::Key::operator<(const Key& other) const {
    static_assert(field_count<Position>() == 14, "a key is the whole position");
    const auto fields_of = [](const Key& key) {
        const Position& p = key.position;
        return std::tie(p.hands, key.side, p.taken, p.widow, p.trick, p.trick_size, p.leader,
                        p.tricks_played, p.trick_winners, p.first_trick_winner, p.capot, p.broken,
                        p.ending);
    };
    return fields_of(*this) < fields_of(other);
}

void KnownValues::turn_to(const Rules& rules, const Position& position) {
    bool is_same_deal = rules == rules_ && known_.size() < most_known;
    const Cards in_hands = cards_in_hands(position);
    for (Seat seat = 0; seat < rules.players; ++seat)
        is_same_deal = is_same_deal && (dealt_[seat] & in_hands & ~position.hands[seat]) == 0;
    if (!is_same_deal) {
        known_.clear();
        rules_ = rules;
        dealt_ = {};
    }
    for (Seat seat = 0; seat < rules.players; ++seat) dealt_[seat] |= position.hands[seat];
}

Known& KnownValues::of(const Position& position, Seats side) { return known_[{position, side}]; }

}  // namespace heartless
