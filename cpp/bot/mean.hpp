// A running weighted mean, and its standard error.
#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>

namespace heartless::bot {

class Mean {
public:
    Mean() = default;

    void add(double value) { add(Mean(value), 1); }

    // Each of `values` counts for `weight`.
    void add(const Mean& values, double weight) {
        count_ += values.count_;
        weight_ += weight * values.weight_;
        sum_ += weight * values.sum_;
        for (std::size_t i = 0; i < moments_.size(); ++i)
            moments_[i] += weight * weight * values.moments_[i];
    }

    double count() const { return count_; }
    double mean() const { return sum_ / weight_; }

    double error() const {
        if (count_ < 2) return std::numeric_limits<double>::infinity();
        const double scatter =
            moments_[2] - 2 * mean() * moments_[1] + mean() * mean() * moments_[0];
        return std::sqrt(std::max(0.0, scatter) * count_ / (count_ - 1)) / weight_;
    }

private:
    explicit Mean(double value)
        : count_(1), weight_(1), sum_(value), moments_{1, value, value * value} {}

    double count_ = 0;
    double weight_ = 0;
    double sum_ = 0;
    std::array<double, 3> moments_{};  // Sums of 1, the value and its square, by weight squared.
};

}  // namespace heartless::bot
