#include "bot/race.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>
#include <utility>

namespace heartless::bot {
namespace {

// Losses are shares of the points at stake. A few deals may all miss the disaster that sets two
// runners apart, and so show no variance. The estimate therefore counts one imagined deal in which
// they differ by this much.
constexpr double unseen_gap = 0.4;

// A runner that could at best be ahead by this little is not worth more deals.
constexpr double indifference = 0.003;

}  // namespace

Race::Race(std::vector<double> priors, double prior_error)
    : priors_(std::move(priors)),
      prior_error_(prior_error),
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
    // One at a time: the gaps need not be transitive, and some runner of each group must stay.
    for (std::size_t place = running_.size(); place-- > 0;) {
        const std::size_t runner = running_[place];
        const bool trails = std::ranges::any_of(running_, [&](std::size_t other) {
            if (other == runner || groups[other] != groups[runner]) return false;
            const Gap behind = gap(runner, other);
            return behind.mean >= 0 &&
                   behind.mean + indifference > errors * std::sqrt(behind.variance);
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

Race::Gap Race::gap(std::size_t runner, std::size_t rival) const {
    const double sum = sums_[runner] - sums_[rival];
    const double noise = (scatter(runner, rival) + unseen_gap * unseen_gap) / std::max(deals_, 1.0);
    const double prior_deals = noise / (prior_error_ * prior_error_);
    return {(sum + prior_deals * (priors_[runner] - priors_[rival])) / (deals_ + prior_deals),
            noise / (deals_ + prior_deals)};
}

void Mean::add(double value, double weight) {
    ++count_;
    weight_ += weight;
    sum_ += weight * value;
    double term = weight * weight;
    for (double& moment : moments_) moment += std::exchange(term, term * value);
}

double Mean::error() const {
    if (count_ < 2) return std::numeric_limits<double>::infinity();
    const double scatter = moments_[2] - 2 * mean() * moments_[1] + mean() * mean() * moments_[0];
    return std::sqrt(std::max(0.0, scatter) * count_ / (count_ - 1)) / weight_;
}

}  // namespace heartless::bot
