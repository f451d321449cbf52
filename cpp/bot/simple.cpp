#include "bot/simple.hpp"

#include <algorithm>

#include "game/phases.hpp"

namespace heartless::bot {
namespace {

template <typename Key>
Card greatest(Cards cards, Key key) {
    Card best = lowest(cards);
    for (const Card card : Each(cards)) {
        if (key(card) > key(best)) best = card;
    }
    return best;
}

// A card is as bad as its own value, or half that of the worst card below it that it may catch.
Card worst(const Rules& rules, Cards cards, Cards gone) {
    return greatest(cards, [&](Card card) {
        int danger = 2 * rules.value[card];
        const Cards below = all_of(suit_of(card)) & (bit(card) - 1) & rules.penalties & ~gone;
        for (const Card prey : Each(danger < 0 ? 0 : below)) {
            danger = std::max<int>(danger, rules.value[prey]);
        }
        return 2 * danger + rank_of(card);
    });
}

}  // namespace

Card simple_card(const Rules& rules, const Position& position) {
    const Cards legal = legal_cards(rules, position);
    const auto cheap_and_low = [&](Card card) { return -rules.value[card] - rank_of(card); };
    if (position.trick_size == 0) return greatest(legal, cheap_and_low);

    const Suit led = suit_of(position.trick[0]);
    Cards losers = 0;
    for (const Card card : Each(legal)) {
        if (winning_card(rules, position.on_table | bit(card), led) != card) losers |= bit(card);
    }
    if (losers != 0) {
        Cards gone = position.on_table;
        for (const Cards taken : position.taken) gone |= taken;
        return worst(rules, losers, gone);
    }
    if (position.trick_size + 1 < rules.players) return greatest(legal, cheap_and_low);
    return greatest(legal,
                    [&](Card card) { return rank_of(card) - lane_width * rules.value[card]; });
}

Card simple_pass(const Rules& rules, Cards hand) { return worst(rules, passable(rules, hand), 0); }

}  // namespace heartless::bot
