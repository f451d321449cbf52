#include "solver/selfish/patterns.hpp"

namespace heartless::selfish {

static_assert(field_count<PlayRules>() == 14,
              "a card that the new field treats apart is of a kind of its own");

Patterns::Patterns(const Rules& rules, const Objective& worths, Cards cards,
                   const std::array<Seat, 64>& holders)
    : numbers_(suit_count * lanes), first_of_kinds_(suit_count * lanes) {
    const auto is_same_kind = [&](Card a, Card b) {
        return worths.card[a] == worths.card[b] &&
               ((bit(a) | bit(b)) & (rules.joker | rules.spared_queen)) == 0;
    };
    for (int suit = 0; suit < suit_count; ++suit) {
        const Cards whole = cards & all_of(static_cast<Suit>(suit));
        // The lowest card of the same holder and kind stands for each card.
        std::array<Rank, lane_width> letters{};
        for (const Card card : Each(whole)) {
            letters[rank_of(card)] = rank_of(card);
            for (const Card lower : Each(whole & (bit(card) - 1))) {
                if (holders[lower] == holders[card] && is_same_kind(lower, card))
                    letters[rank_of(card)] = letters[rank_of(lower)];
            }
        }
        // A trie numbers the patterns. The parts of the suit come in rising order, so each finds
        // the part without its highest card done.
        std::vector<std::array<std::uint16_t, lane_width>> longer(1);
        for (Cards part = whole & -whole; part != 0; part = (part - whole) & whole) {
            const Card top = highest(part);
            const Cards rest = part ^ bit(top);
            std::uint16_t& next = longer[numbers_[index(rest, suit)]][letters[rank_of(top)]];
            if (next == 0) next = static_cast<std::uint16_t>(longer.size());
            numbers_[index(part, suit)] = next;
            if (next == longer.size()) longer.emplace_back();

            const bool is_first = rest == 0 || !is_same_kind(highest(rest), top);
            first_of_kinds_[index(part, suit)] = static_cast<std::uint16_t>(
                first_of_kinds_[index(rest, suit)] | (is_first ? 1U << rank_of(top) : 0));
        }
    }
}

}  // namespace heartless::selfish
