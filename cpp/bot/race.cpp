#include "bot/race.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numbers>
#include <numeric>
#include <utility>

namespace heartless::bot {
namespace {

// The mean of how far a normal variable is below zero, counting nothing where it is above.
double expected_shortfall(double mean, double deviation) {
    const double z = mean / deviation;
    const double density = std::exp(-z * z / 2) * std::numbers::inv_sqrtpi / std::numbers::sqrt2;
    return deviation * (density - z * std::erfc(z / std::numbers::sqrt2) / 2);
}

}  // namespace

Race::Race(std::vector<Guess> priors, double unseen_gap)
    : priors_(std::move(priors)),
      unseen_gap_(unseen_gap),
      running_(priors_.size()),
      sums_(priors_.size()),
      products_(priors_.size() * priors_.size()) {
    std::iota(running_.begin(), running_.end(), 0);
}

void Race::record(std::span<const double> losses) {
    ++deals_;
    for (const std::size_t a : running_) {
        sums_[a] += losses[a];
        for (const std::size_t b : running_)
            products_[a * sums_.size() + b] += losses[a] * losses[b];
    }
}

void Race::thin(double deals_left, double worth) {
    // One at a time: the gaps need not be transitive, and some runner must stay.
    for (std::size_t place = running_.size(); place-- > 0;) {
        const std::size_t runner = running_[place];
        const bool trails = std::ranges::any_of(running_, [&](std::size_t other) {
            const Guess behind = gap(runner, other);
            if (other == runner || behind.mean < 0) return false;
            // How far those deals may yet move the estimate.
            const double shift =
                behind.variance / std::sqrt(behind.variance + noise(runner, other) / deals_left);
            return expected_shortfall(behind.mean, shift) < worth;
        });
        if (trails) running_.erase(running_.begin() + static_cast<std::ptrdiff_t>(place));
    }
}

std::size_t Race::leader() const {
    std::size_t best = running_.front();
    for (const std::size_t runner : running_) {
        if (gap(runner, best).mean < 0) best = runner;
    }
    return best;
}

double Race::error(std::size_t runner, std::size_t rival) const {
    if (deals_ < 2) return std::numeric_limits<double>::infinity();
    return std::sqrt(scatter(runner, rival) / (deals_ * (deals_ - 1)));
}

// The sum of the squares by which the differences stray from their mean.
double Race::scatter(std::size_t runner, std::size_t rival) const {
    const auto product = [&](std::size_t a, std::size_t b) {
        return products_[a * sums_.size() + b];
    };
    const double sum = sums_[runner] - sums_[rival];
    const double squares =
        product(runner, runner) + product(rival, rival) - 2 * product(runner, rival);
    return std::max(squares - sum * sum / std::max(deals_, 1.0), 0.0);
}

// The variance of one deal's difference.
double Race::noise(std::size_t runner, std::size_t rival) const {
    return (scatter(runner, rival) + unseen_gap_ * unseen_gap_) / std::max(deals_, 1.0);
}

Guess Race::gap(std::size_t runner, std::size_t rival) const {
    const double variance = noise(runner, rival);
    const double prior_deals = variance / (priors_[runner].variance + priors_[rival].variance);
    const double prior_sum = prior_deals * (priors_[runner].mean - priors_[rival].mean);
    const double deals = deals_ + prior_deals;
    return {(sums_[runner] - sums_[rival] + prior_sum) / deals, variance / deals};
}

}  // namespace heartless::bot
