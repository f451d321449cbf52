#include "solver/suits/layout.hpp"

#include <algorithm>

namespace heartless {
namespace {

Kind kind_of(const Rules& rules, const Objective& objective, Card card) {
    return {objective.card[card], contains(rules.joker, card),
            !rules.first_trick_penalties && contains(rules.penalties, card),
            suit_of(card) != hearts && !contains(rules.spared_queen, card)};
}

// The cards of `hand` that are of the same suit and kind as `card`.
Cards alike(const Rules& rules, const Objective& objective, Cards hand, Card card) {
    const Kind kind = kind_of(rules, objective, card);
    Cards cards = 0;
    for (const Card other : Each(hand & all_of(suit_of(card))))
        cards |= kind_of(rules, objective, other) == kind ? bit(other) : 0;
    return cards;
}

}  // namespace

bool Layout::has_room(const Rules& rules, const Objective& objective, const PerSeat<Cards>& hands) {
    std::array<int, suit_count> labels{};
    for (const Cards hand : hands) {
        for (Cards rest = hand; rest != 0; rest &= ~alike(rules, objective, rest, lowest(rest)))
            ++labels[suit_of(lowest(rest))];
    }
    return std::ranges::max(labels) <= most_in_suit;
}

Kind Kind::ungraded() const {
    Kind kind = *this;
    if (tally.heavy() == 0 && tally.penalty() > 1)
        kind.tally = tally - Tally::of_points(tally.penalty() - 1);
    return kind;
}

Layout::Layout(const Rules& rules, const Objective& objective, const PerSeat<Cards>& hands,
               Suit suit, const Cuts& cuts) {
    for (const Card card : Each(rules.pack & all_of(suit)))
        kinds[rank_of(card)] = kind_of(rules, objective, card);

    std::uint8_t label = 0;
    for (Seat seat = 0; seat < objective.players; ++seat) {
        for (Cards rest = hands[seat] & all_of(suit); rest != 0; ++label) {
            for (const Card card : Each(alike(rules, objective, rest, lowest(rest)))) {
                labels[seat][rank_of(card)] = label;
                rest ^= bit(card);
            }
        }
    }

    // A graded card is valued by who takes the trick, which the Joker could change afterwards.
    const bool may_grade = cuts.graded_cards && objective.is_one_seat() && rules.joker == 0;
    for (Seat seat = 0; seat < objective.players; ++seat) {
        const int first = size;
        for (const Card card : Each(hands[seat] & all_of(suit))) {
            const Kind& kind = kinds[rank_of(card)];
            const auto top_of = [&](int index) {
                return kinds[rank_of(highest(groups[index].cards))];
            };
            const auto is_next_grade = [&](const Kind& top) {
                return may_grade && seat != 0 && top.ungraded() == kind.ungraded() &&
                       top.tally.penalty() < kind.tally.penalty();
            };
            int index = first;
            while (index < size && top_of(index) != kind && !is_next_grade(top_of(index))) ++index;
            if (index == size) {
                groups[size++].owner = seat;
            } else if (top_of(index) != kind) {
                is_graded = true;
            }
            groups[index].cards |= bit(card);
        }
    }
}

int Layout::name_of(const Kind& kind) const {
    return static_cast<int>(std::ranges::find(kinds, kind) - kinds.begin());
}

}  // namespace heartless
