#include "solver/selfish/selfish.hpp"

#include "solver/selfish/search.hpp"

namespace heartless {
namespace {

// Calls `ask(search)`, with the narrowest search that has room for every seat.
template <typename Ask>
auto with_search(const Rules& rules, const Position& position, std::size_t memory_mb,
                 const Limits& limits, const Ask& ask) {
    if (rules.players <= selfish::seats_per_word) {
        return ask(selfish::Search<1>(rules, position, memory_mb, limits));
    }
    return ask(selfish::Search<2>(rules, position, memory_mb, limits));
}

}  // namespace

std::optional<Scores> solve_selfish(const Rules& rules, const Position& position,
                                    std::size_t memory_mb, const Limits& limits) {
    if (is_over(position)) return final_scores(rules, position);
    return with_search(rules, position, memory_mb, limits,
                       [&](auto&& search) { return search.best_of(legal_cards(rules, position)); });
}

std::vector<std::pair<Card, std::optional<Scores>>> solve_selfish_moves(const Rules& rules,
                                                                        const Position& position,
                                                                        std::size_t memory_mb,
                                                                        const Limits& limits) {
    if (is_over(position)) return {};
    return with_search(rules, position, memory_mb, limits, [&](auto&& search) {
        std::vector<std::pair<Card, std::optional<Scores>>> moves;
        for (const Card card : Each(legal_cards(rules, position)))
            moves.emplace_back(card, search.best_of(bit(card)));
        return moves;
    });
}

}  // namespace heartless
