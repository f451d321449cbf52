// The figures of a JSON object of results, and their words. A missing one throws InvalidQuestion.
#pragma once

#include <string>

#include "game/spelling.hpp"
#include "heartless/errors.hpp"
#include "heartless/estimates.hpp"

namespace heartless::api::analysis {

template <typename T>
const T& figure(const Value& value) {
    if (const T* held = value.as<T>()) return *held;
    throw InvalidQuestion("the results cannot hold " + shown(value));
}

Estimate estimate_in(const Value& figures);

// With spaces in front, to fill `width`.
std::string percent_text(const Value& share, std::size_t width = 0);

std::string mean_text(const Estimate& estimate);  // "3.21 ± 0.40".

// "+0.52 ± 0.40, worse".
std::string gap_text(const Estimate& gap, std::int64_t deals);

}  // namespace heartless::api::analysis
