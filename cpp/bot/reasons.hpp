// The reasons why a plan is behind the best: the mean, over their paired rollouts, of each cause.
#pragma once

#include <deque>
#include <span>
#include <vector>

#include "bot/causes.hpp"
#include "bot/reason_words.hpp"
#include "bot/utility.hpp"

namespace heartless::bot {

// The first rollouts of each plan. Which plan is best is known only at the end, so they are kept.
class Rollouts {
public:
    // Keeps references to the first four.
    Rollouts(const View& view, const Policy& policy, const Utility& utility,
             std::span<const Card> key_cards, std::size_t plans);

    void keep(std::size_t plan, const Upshot& upshot);
    void keep(const Sample& sample);

    // Gives `advice`, which is that of `plan` and has its cost, its reasons and `points_behind`.
    void explain(Advice& advice, std::size_t plan, const Advice& best_advice, std::size_t best,
                 bool with_examples) const;

private:
    std::optional<api::Example> example(std::size_t cause, std::span<const Difference> differences,
                                        const Choice& choice, std::size_t best) const;

    const View* view_;
    const Policy* policy_;
    const Utility* utility_;
    std::span<const Card> key_cards_;
    std::vector<std::deque<Upshot>> upshots_;  // For each plan.
    std::deque<Sample> samples_;
};

}  // namespace heartless::bot
