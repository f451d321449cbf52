// From the rollouts of one plan to a forecast for a real table.
//
// Real players make and stop slams at other rates than the policy does, and rollouts flatter the
// seat itself, which makes no slips in them. So they are sorted by how they end, and each kind is
// weighed by a regression that is fitted on a mixed population.
#pragma once

#include <array>
#include <span>
#include <vector>

#include "bot/bot.hpp"
#include "bot/mean.hpp"

namespace heartless::bot {

// A slam by the seat or its pooled pair; one by another side; or else a score above the table's
// mean, or any other.
enum Result : std::uint8_t { own_slam, slam_against, poor_score, fair_score };
template <typename Value>
using PerResult = std::array<Value, 4>;

Result result_of(const Rules& rules, const Position& end, const Scores& scores, Seat seat);

// How much a rollout of each result counts, at `position` within a deal.
PerResult<double> weights_of_results(const ForecastWeights& weights, const Rules& rules,
                                     const Position& position, const Grounds& grounds);

// What the rollouts of one plan came to.
class Outcomes {
public:
    // Keeps references to both. `cards` are those whose taker is followed.
    Outcomes(const View& view, std::span<const Card> cards);

    void add(const Position& end, const Scores& scores, double chance_of_match);

    // All but the choice and its cost.
    Advice forecast(const ForecastWeights& weights, double good_table) const;

private:
    enum Measure : std::uint8_t { score, queen, slam, against, match, first_card };

    PerResult<double> shares() const;

    const View* view_;
    std::span<const Card> cards_;
    PerResult<std::vector<Mean>> means_;
};

}  // namespace heartless::bot
