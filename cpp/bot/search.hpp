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

// It answers one question: `best_move`, or an Adviser's.
class Search {
public:
    // Keeps references to the first three. It must be the seat's turn.
    Search(const View& view, const Budget& budget, const Weights& weights, Random random);
    Search(const Search&) = delete;
    Search& operator=(const Search&) = delete;

    // The plans race each other.
    Move best_move();

private:
    friend class Adviser;
    using Clock = std::chrono::steady_clock;

    Moves beaten_moves() const;
    Race start_race() const;
    Sample next_sample();
    void try_plans(Race& race);
    bool must_stop(double share) const;
    double spent() const;
    std::vector<Choice> equals_of(const Plan& plan) const;

    Clock::time_point start_ = Clock::now();
    const View* view_;
    const Budget* budget_;
    const Weights* weights_;
    Random random_;
    Policy policy_;
    Determinizer determinizer_;
    Utility utility_;
    double stake_;  // The points of a deal, by what they matter to the match.
    std::vector<Plan> plans_;
    std::int64_t samples_ = 0;
};

}  // namespace heartless::bot
