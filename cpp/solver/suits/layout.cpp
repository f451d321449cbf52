#include "solver/suits/layout.hpp"

namespace heartless {
namespace {

Kind kind_of(const Rules& rules, const Objective& objective, Card card, bool joker_in_play) {
    Kind kind{objective.card[card]};
    if (joker_in_play && suit_of(card) == hearts && card >= joker_card) {
        kind.capture = card == joker_card ? Capture::joker : Capture::over_joker;
    }
    kind.barred_from_first_trick = !rules.first_trick_penalties && contains(rules.penalties, card);
    kind.bars_heart_lead = suit_of(card) != hearts && !contains(rules.spared_queen, card);
    return kind;
}

}  // namespace

Layout::Layout(const Rules& rules, const Objective& objective, const PerSeat<Cards>& hands,
               Suit suit) {
    Cards dealt = 0;
    for (const Cards hand : hands) dealt |= hand;
    for (Seat seat = 0; seat < objective.players; ++seat) {
        const int first = size;
        for (const Card card : Each(hands[seat] & all_of(suit))) {
            const Kind kind = kind_of(rules, objective, card, (dealt & rules.joker) != 0);
            int index = first;
            while (index < size && groups[index].kind != kind) ++index;
            if (index == size) groups[size++] = {kind, seat, 0};
            groups[index].cards |= bit(card);
        }
    }
}

}  // namespace heartless
