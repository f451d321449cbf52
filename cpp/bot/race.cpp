#include "bot/race.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>
#include <utility>

namespace heartless::bot {
namespace {

constexpr double prior_deals = 20;

// Losses are shares of the points at stake. Two runners are taken to have differed by this much
// once, for a few deals may all miss the disaster that sets them apart.
constexpr double unseen_gap = 0.4;

}  // namespace

Race::Race(std::vector<double> priors)
    : priors_(std::move(priors)),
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

void Race::thin(std::span<const int> groups, double errors) {
    const std::vector<std::size_t> before = running_;
    std::erase_if(running_, [&](std::size_t runner) {
        return std::ranges::any_of(before, [&](std::size_t other) {
            return groups[other] == groups[runner] && trails(runner, other, errors);
        });
    });
}

double Race::estimate(std::size_t runner) const {
    return (sums_[runner] + prior_deals * priors_[runner]) / (deals_ + prior_deals);
}

bool Race::trails(std::size_t runner, std::size_t leader, double errors) const {
    const double lead = (estimate(runner) - estimate(leader)) * (deals_ + prior_deals);
    if (lead <= 0) return false;
    const auto product = [&](std::size_t a, std::size_t b) {
        return products_[a * sums_.size() + b];
    };
    const double gap = sums_[runner] - sums_[leader];
    const double scatter = product(runner, runner) + product(leader, leader) -
                           2 * product(runner, leader) - gap * gap / deals_;
    return lead * lead > errors * errors * (scatter + unseen_gap * unseen_gap);
}

void Mean::add(double value) {
    ++count_;
    sum_ += value;
    squares_ += value * value;
}

double Mean::error() const {
    if (count_ < 2) return std::numeric_limits<double>::infinity();
    return std::sqrt(std::max(0.0, squares_ / count_ - mean() * mean()) / (count_ - 1));
}

}  // namespace heartless::bot
