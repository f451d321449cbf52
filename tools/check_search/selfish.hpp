// Selfish play by trying every card, on the engine's own moves and scores.
#pragma once

#include "solver/memo.hpp"

namespace heartless::tools {

// The search shares no code with `memo`, which may be null.
inline Scores plain_selfish(const Rules& rules, const Position& position, Memo* memo) {
    if (is_over(position)) return final_scores(rules, position);
    const bool is_kept = memo != nullptr && position.trick_size == 0;
    std::optional<Scores> best = is_kept ? memo->find(position) : std::nullopt;
    if (best) return *best;
    for (const Card card : Each(legal_cards(rules, position))) {
        const Scores scores = plain_selfish(rules, after(rules, position, card), memo);
        if (!best || scores[position.turn] < (*best)[position.turn]) best = scores;
    }
    if (is_kept) memo->keep(position, best.value());
    return best.value();
}

}  // namespace heartless::tools
