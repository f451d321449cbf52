// Rollouts go to the plans that may still be best (a racing algorithm). Each plan is a *runner*.
// All are tried on the same deals, and one is dropped once its mean loss is clearly behind
// another's.
#pragma once

#include <array>
#include <cstddef>
#include <span>
#include <vector>

namespace heartless::bot {

class Race {
public:
    // `priors` are the losses that the runners are expected to have before any is tried.
    // `prior_error` is the standard error of the gap between two priors.
    Race(std::vector<double> priors, double prior_error);

    // The runners that are still in, in their first order.
    std::span<const std::size_t> running() const { return running_; }

    // One deal's loss for each runner. Only those still in are read.
    void record(std::span<const double> losses);

    // Drops whoever trails a runner of the same group by about `errors` standard errors or more.
    void thin(std::span<const int> groups, double errors);

    std::size_t leader() const;

    // The standard error of the difference between two runners' mean losses.
    double error(std::size_t runner, std::size_t rival) const;

private:
    struct Gap {
        double mean;
        double variance;  // Of the mean.
    };

    // How far `runner` is behind `rival`. The prior counts for more the noisier the deals are.
    Gap gap(std::size_t runner, std::size_t rival) const;

    double scatter(std::size_t runner, std::size_t rival) const;

    std::vector<double> priors_;
    double prior_error_;
    std::vector<std::size_t> running_;
    double deals_ = 0;
    std::vector<double> sums_;
    std::vector<double> products_;  // For each pair of runners.
};

// A running weighted mean, and its standard error.
class Mean {
public:
    void add(double value, double weight = 1);
    double mean() const { return sum_ / weight_; }
    double error() const;

private:
    double count_ = 0;
    double weight_ = 0;
    double sum_ = 0;
    std::array<double, 3> moments_{};  // Sums of 1, the value and its square, by weight squared.
};

}  // namespace heartless::bot
