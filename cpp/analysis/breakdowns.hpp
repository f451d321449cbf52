// Telling luck from skill, by the forecast.
#pragma once

#include <vector>

#include "heartless/analysis.hpp"

namespace heartless::api::analysis {

// The deal is over, and `advice` is what each of its decisions was weighed by.
std::vector<Breakdown> breakdowns_of(const Review& review,
                                     const std::vector<std::vector<Advice>>& advice,
                                     const ReviewOptions& options);

}  // namespace heartless::api::analysis
