// Advice: the rollouts of a Search, with a forecast, a cost and reasons for every plan.
#pragma once

#include <vector>

#include "bot/forecast.hpp"
#include "bot/reasons.hpp"
#include "bot/search.hpp"

namespace heartless::bot {

// It gives advice once.
class Adviser {
public:
    // Keeps a reference to `search`. `passes` are weighed beside those that it likes.
    Adviser(Search& search, const std::vector<Choice>& passes);

    // Every plan gets the whole budget.
    std::vector<Advice> advice();

    // In rounds that double the samples. After each, the plans that cannot be best are dropped.
    std::vector<Advice> advice(const Focus& focus);

private:
    Race start_with(const std::vector<Choice>& passes);
    void try_plans();
    bool is_close(std::size_t plan, const Focus& focus) const;
    void drop_all_but_rivals(std::size_t plan);

    bool is_beaten(std::size_t plan) const;
    std::size_t best_plan() const;
    Advice forecast(std::size_t plan) const;
    Advice priced(std::size_t plan, std::size_t best, bool with_examples) const;
    std::vector<Advice> ranked(std::optional<std::size_t> illustrated) const;

    Search* search_;
    Moves beaten_;
    Race race_;
    std::vector<Card> key_cards_;
    std::vector<Outcomes> outcomes_;  // For each plan.
    Rollouts rollouts_;
    std::vector<Race> rounds_;  // The race as it stood before each drop.
};

}  // namespace heartless::bot
