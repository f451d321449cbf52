// A racing algorithm, which spends rollouts only on the plans that may still be best. All are tried
// on the same deals, and one is dropped once its mean loss is clearly behind another's.
#pragma once

#include <cstddef>
#include <span>
#include <vector>

namespace heartless::bot {

class Race {
public:
    // `priors` are the losses that the runners are thought to have before any is tried.
    explicit Race(std::vector<double> priors);

    // The runners that are still in, in their first order.
    std::span<const std::size_t> running() const { return running_; }

    // One deal's loss for each runner. Only those still in are read.
    void record(std::span<const double> losses);

    // Drops whoever trails a runner of the same group by more than `errors` standard errors.
    void thin(std::span<const int> groups, double errors);

    // A runner's loss, in which the prior counts for as much as a few deals.
    double estimate(std::size_t runner) const;

private:
    bool trails(std::size_t runner, std::size_t leader, double errors) const;

    std::vector<double> priors_;
    std::vector<std::size_t> running_;
    double deals_ = 0;
    std::vector<double> sums_;
    std::vector<double> products_;  // For each pair of runners.
};

// A running mean, and its standard error.
class Mean {
public:
    void add(double value);
    double mean() const { return sum_ / count_; }
    double error() const;

private:
    double count_ = 0;
    double sum_ = 0;
    double squares_ = 0;
};

}  // namespace heartless::bot
