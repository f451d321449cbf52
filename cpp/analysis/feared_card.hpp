// Which card a seat most wants to duck.
#pragma once

#include <algorithm>
#include <optional>

#include "game/api.hpp"

namespace heartless::api::analysis {

// The card that players fear, Q♠ in most games, if there is one and it is still to be taken.
inline std::optional<Move> feared_card(const State& state) {
    const Rules& rules = state.rules();
    const auto value_of = [&](Move card) { return rules.value_of(card); };
    Cards worst = rules.pack();
    const int most = value_of(std::ranges::max(worst, {}, value_of));
    std::erase_if(worst, [&](Move card) { return most <= 0 || value_of(card) < most; });
    const Move feared = worst.size() == 1 ? worst[0] : move_of(queen, spades);

    const auto has_it = [&](const Cards& cards) { return std::ranges::count(cards, feared) != 0; };
    bool is_to_come = has_it(state.trick()) || has_it(state.widow());
    for (Seat seat = 0; seat < rules.players(); ++seat) is_to_come |= has_it(state.hand(seat));
    return has_it(worst) && is_to_come ? std::optional(feared) : std::nullopt;
}

}  // namespace heartless::api::analysis
