#include "heartless/estimates.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <numbers>
#include <numeric>

#include "heartless/errors.hpp"

namespace heartless::api {
namespace {

constexpr double z_95 = margin_of(1);

// Student's t at 97.5%: in closed form up to 2 degrees, then Fisher's series, within 0.2%.
double student_t(std::int64_t freedom) {
    if (freedom == 1) return std::tan(0.475 * std::numbers::pi);
    if (freedom == 2) return 0.95 * std::sqrt(2 / (1 - 0.95 * 0.95));
    const auto z = [](int power) { return std::pow(z_95, power); };
    const std::array terms{
        z(1),
        (z(3) + z(1)) / 4,
        (5 * z(5) + 16 * z(3) + 3 * z(1)) / 96,
        (3 * z(7) + 19 * z(5) + 17 * z(3) - 15 * z(1)) / 384,
        (79 * z(9) + 776 * z(7) + 1482 * z(5) - 1920 * z(3) - 945 * z(1)) / 92160,
    };
    double sum = 0;
    for (int power = 0; power < std::ssize(terms); ++power)
        sum += terms[power] / std::pow(static_cast<double>(freedom), power);
    return sum;
}

// One end of the interval: the lower for a negative `z`.
double wilson(double hits, double count, double z) {
    const double spread = z * std::sqrt(hits * (count - hits) / count + z * z / 4);
    return std::clamp((hits + z * z / 2 + spread) / (count + z * z), 0.0, 1.0);
}

// Of the values, if each is at the same `end` of its bounds.
Estimate estimate_at(double BoundedValues::* end, std::span<const BoundedValues> values) {
    std::int64_t count = 0;
    double sum = 0;
    for (const BoundedValues& some : values) {
        count += some.count;
        sum += some.*end * static_cast<double>(some.count);
    }
    const double mean = sum / std::max(static_cast<double>(count), 1.0);
    double squares = 0;
    for (const BoundedValues& some : values)
        squares += (some.*end - mean) * (some.*end - mean) * static_cast<double>(some.count);
    return estimate_of(mean, squares / std::max(static_cast<double>(count - 1), 1.0), count);
}

}  // namespace

Estimate estimate_of(std::span<const double> values) {
    const auto count = static_cast<double>(values.size());
    const double mean = std::accumulate(values.begin(), values.end(), 0.0) / std::max(count, 1.0);
    double squares = 0;
    for (const double value : values) squares += (value - mean) * (value - mean);
    return estimate_of(mean, squares / std::max(count - 1, 1.0), std::ssize(values));
}

Estimate estimate_of(double mean, double variance, std::int64_t count) {
    if (count < 1) throw InvalidQuestion("there are no deals to take a mean of");
    const double reach =
        count == 1 ? std::numeric_limits<double>::infinity()
                   : student_t(count - 1) * std::sqrt(variance / static_cast<double>(count));
    return {mean, mean - reach, mean + reach};
}

Estimate estimate_of_share(std::int64_t hits, std::int64_t count) {
    if (count < 1 || hits < 0 || hits > count) {
        throw InvalidQuestion("a share needs at least one deal, and from none to all of them");
    }
    const auto part = static_cast<double>(hits);
    const auto whole = static_cast<double>(count);
    return {part / whole, wilson(part, whole, -z_95), wilson(part, whole, z_95)};
}

Estimate estimate_of_share(std::int64_t proven, std::int64_t possible, std::int64_t count) {
    const Estimate sure = estimate_of_share(proven, count);
    return {sure.mean, sure.low, estimate_of_share(possible, count).high};
}

BoundedMean bounded_mean(std::span<const BoundedValues> values) {
    const Estimate least = estimate_at(&BoundedValues::low, values);
    const Estimate most = estimate_at(&BoundedValues::high, values);
    BoundedMean found{{least.mean, most.mean}, {}};
    if (values.size() > 1 || values.front().count > 1) found.interval = {least.low, most.high};
    return found;
}

}  // namespace heartless::api
