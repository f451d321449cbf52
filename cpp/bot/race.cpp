#include "bot/race.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

namespace heartless::bot {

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
