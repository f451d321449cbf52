// Determinized Monte Carlo search: each of the seat's plans gets a rollout on each sampled deal.
#pragma once

#include <chrono>
#include <optional>
#include <vector>

#include "bot/bot.hpp"
#include "bot/determinizer.hpp"
#include "bot/plans.hpp"
#include "bot/race.hpp"
#include "bot/utility.hpp"

namespace heartless::bot {

// It answers one question, `best_move` or `advice`.
class Search {
public:
    // Keeps references to `view` and `budget`. It must be the seat's turn.
    Search(const View& view, const Budget& budget, Others others, Random random);
    Search(const Search&) = delete;
    Search& operator=(const Search&) = delete;

    // All plans race each other.
    Move best_move();

    // Every choice runs to the end, and only its two plans, with and without a moon attempt, race.
    std::vector<Advice> advice(const std::vector<Choice>& passes);

private:
    using Clock = std::chrono::steady_clock;

    // What the rollouts of one plan came to.
    struct Outcomes {
        Mean score, loss, queen, slam, slam_against, match;
        std::vector<Mean> takes;  // For each of `key_cards_`.
    };

    std::optional<Move> dominant_move() const;
    Race start_race() const;
    void try_plans(Race& race, std::vector<Outcomes>* by_plan);
    void note(Outcomes& outcomes, const Position& end, const Scores& scores, double loss) const;
    Chances chances_in(const Outcomes& outcomes) const;
    bool goes_on(Race& race, std::span<const int> groups);
    double spent() const;
    std::vector<Choice> equals_of(const Plan& plan) const;

    Clock::time_point start_ = Clock::now();
    const View* view_;
    const Budget* budget_;
    Others others_;
    Random random_;
    Policy policy_;
    Determinizer determinizer_;
    Utility utility_;
    std::vector<Plan> plans_;
    std::vector<Card> key_cards_;
    std::int64_t samples_ = 0;
};

}  // namespace heartless::bot
