// Determinized Monte Carlo search: each of the seat's plans gets a rollout on each sampled deal.
#pragma once

#include <chrono>
#include <vector>

#include "bot/bot.hpp"
#include "bot/determinizer.hpp"
#include "bot/plans.hpp"
#include "bot/race.hpp"
#include "bot/utility.hpp"

namespace heartless::bot {

class Search {
public:
    // For the best move, all plans race each other. For advice, every choice runs to the end, and
    // only its two plans, quiet and sweeping, race.
    enum class Goal : std::uint8_t { best_move, every_choice };

    // Keeps references to both. It must be the seat's turn.
    Search(const View& view, const Budget& budget);
    Search(const Search&) = delete;
    Search& operator=(const Search&) = delete;

    void run(Random random, Goal goal);

    Move best_move() const;
    std::vector<Advice> advice() const;

private:
    using Clock = std::chrono::steady_clock;

    std::vector<double> priors() const;
    std::vector<int> groups(Goal goal) const;
    void try_plans(Random& random);
    bool is_settled() const;
    double spent(std::int64_t samples) const;
    Moves equals_of(const Plan& plan) const;

    Clock::time_point start_ = Clock::now();
    const View* view_;
    const Budget* budget_;
    Policy policy_;
    Determinizer determinizer_;
    Utility utility_;
    std::vector<Plan> plans_;
    Race race_;
    std::vector<double> losses_;
    std::vector<Mean> scores_;
    std::vector<Mean> mean_losses_;
};

}  // namespace heartless::bot
