#include "solver/selfish.hpp"

#include <bit>
#include <utility>

#include "solver/memo.hpp"

namespace heartless {
namespace {

// Once the watch has stopped, results mean nothing.
class Search {
public:
    Search(const Rules& rules, Memo memo, Watch& watch)
        : rules_(&rules), memo_(std::move(memo)), watch_(&watch) {}

    Scores outcome(const Position& position) {
        if (is_over(position)) return final_scores(*rules_, position);
        if (watch_->tick()) return {};
        const bool worth_keeping =
            position.trick_size == 0 && !std::has_single_bit(position.hands[position.turn]);
        return worth_keeping ? remembered_outcome(position) : best_for_mover(position);
    }

private:
    Scores best_for_mover(const Position& position) {
        const Cards legal = legal_cards(*rules_, position);
        Scores best = outcome(after(*rules_, position, lowest(legal)));
        for (const Card card : Each(legal & (legal - 1))) {
            const Scores scores = outcome(after(*rules_, position, card));
            if (scores[position.turn] < best[position.turn]) best = scores;
        }
        return best;
    }

    Scores remembered_outcome(const Position& position) {
        if (const std::optional<Scores> known = memo_.find(position)) return *known;
        const Scores scores = best_for_mover(position);
        memo_.keep(position, scores);
        return scores;
    }

    const Rules* rules_;
    Memo memo_;
    Watch* watch_;
};

}  // namespace

std::optional<Scores> solve_selfish(const Rules& rules, const Position& position,
                                    std::size_t memory_mb, const Limits& limits) {
    Watch watch(limits);
    Memo memo(rules, memory_mb, count(cards_in_hands(position)));
    const Scores scores = Search(rules, std::move(memo), watch).outcome(position);
    return watch.stopped() ? std::nullopt : std::optional(scores);
}

}  // namespace heartless
