#include "bot/last_choice.hpp"

#include <algorithm>
#include <limits>

namespace heartless::bot {
namespace {

constexpr int most_deals = 2000;

struct Range {
    double least = std::numeric_limits<double>::infinity();
    double most = -std::numeric_limits<double>::infinity();

    void add(double value) {
        least = std::min(least, value);
        most = std::max(most, value);
    }
};

struct Judge {
    const View& view;
    const Utility& utility;

    // To stop a slam by taking half its points leaves the margin as it was, but not the seat's
    // score.
    double loss(const Position& end) const {
        constexpr double tie_break = 1e-6;
        const Scores scores = final_scores(view.rules(), end);
        return utility.loss(end, scores) + tie_break * scores[view.seat()];
    }

    void widen(Range& losses, const Position& position) const {
        if (is_over(position)) losses.add(loss(position));
        for (const Card card : Each(legal_cards(view.rules(), position))) {
            widen(losses, after(view.rules(), position, card));
        }
    }

    // Widens `gaps` by how much more `one` can lose than `other`. While the two offer the same
    // cards, the same are played in both.
    void compare(Range& gaps, const Position& one, const Position& other) const {
        const Rules& rules = view.rules();
        const Cards cards = legal_cards(rules, one);
        if (one.trick_size > 0 && cards == legal_cards(rules, other)) {
            for (const Card card : Each(cards)) {
                compare(gaps, after(rules, one, card), after(rules, other, card));
            }
            return;
        }
        Range first;
        Range second;
        widen(first, one);
        widen(second, other);
        gaps.add(first.least - second.most);
        gaps.add(first.most - second.least);
    }
};

}  // namespace

std::optional<Card> dominant_card(const View& view, const Sampler& sampler, const Utility& utility,
                                  Random random, const std::function<bool()>& is_late) {
    const Rules& rules = view.rules();
    const Cards hand = view.hand();
    if (view.phase() != Phase::play || count(hand) != 2 || count(view.legal_moves()) != 2) {
        return std::nullopt;
    }
    Range gaps;
    bool gave_up = false;
    const auto stays_one_sided = [&](const PerPlace<Cards>& shares) {
        const Position position = sampler.position_with(shares, random);
        Judge{view, utility}.compare(gaps, after(rules, position, lowest(hand)),
                                     after(rules, position, highest(hand)));
        gave_up = is_late();
        return !gave_up && (gaps.least >= 0 || gaps.most <= 0);
    };
    if (sampler.ways() <= most_deals && !view.pasts()) {
        sampler.each_deal(stays_one_sided);
    } else {
        for (int deal = 0; deal < most_deals / 4 && stays_one_sided(sampler.draw(random));) ++deal;
    }
    if (gave_up || (gaps.least < 0) == (gaps.most > 0)) return std::nullopt;
    return gaps.least < 0 ? lowest(hand) : highest(hand);
}

}  // namespace heartless::bot
