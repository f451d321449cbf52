// Means and shares of samples, with their 95% confidence intervals. Link heartless::arena.
#pragma once

#include <cstdint>
#include <span>

namespace heartless::api {

struct Estimate {
    double mean = 0;
    double low = 0;
    double high = 0;
};

// Half the width of the interval, for a mean of many samples.
constexpr double margin_of(double standard_error) { return 1.9599639845400536 * standard_error; }

// By Student's t. One value says nothing of the spread, so its interval has no ends.
Estimate estimate_of(std::span<const double> values);
Estimate estimate_of(double mean, double variance, std::int64_t count);

// By Wilson's score interval, which unlike the usual one holds near 0 and 1.
Estimate estimate_of_share(std::int64_t hits, std::int64_t count);

}  // namespace heartless::api
