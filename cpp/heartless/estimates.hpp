// Means and shares of samples, with their 95% confidence intervals. Link heartless::arena.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <utility>

namespace heartless::api {

struct Estimate {
    double mean = 0;
    double low = 0;
    double high = 0;
};

// Half the width of the interval, for a mean of many samples.
constexpr double margin_of(double standard_error) { return 1.9599639845400536 * standard_error; }

// Whether the mean difference of `count` pairs shows which is greater. A few scores may all agree
// by chance, and then seem to have no spread.
constexpr bool settles(const Estimate& gap, std::int64_t count) {
    return count >= 30 && (gap.low > 0 || gap.high < 0);
}

// By Student's t. One value says nothing of the spread, so its interval has no ends.
Estimate estimate_of(std::span<const double> values);
Estimate estimate_of(double mean, double variance, std::int64_t count);

// By Wilson's score interval, which unlike the usual one holds near 0 and 1.
Estimate estimate_of_share(std::int64_t hits, std::int64_t count);

// The same where only `proven` hits are sure, and there may be as many as `possible`.
Estimate estimate_of_share(std::int64_t proven, std::int64_t possible, std::int64_t count);

// So many values, of which only the bounds are known.
struct BoundedValues {
    double low = 0;
    double high = 0;
    std::int64_t count = 0;
};

struct BoundedMean {
    std::pair<double, double> bounds;  // The least and the most that the mean can be.
    std::optional<std::pair<double, double>> interval;  // Empty for a single value.
};

BoundedMean bounded_mean(std::span<const BoundedValues> values);

}  // namespace heartless::api
