// Which decisions were mistakes, and how bad.
#pragma once

#include <span>
#include <vector>

#include "heartless/analysis.hpp"
#include "heartless/estimates.hpp"

namespace heartless::api::analysis {

// `cost` is as the seat knew it, and `error` is its standard error.
bool is_mistake(double cost, double error);
Grade grade_of(const State& state, double cost, double error);

struct Mistake {
    int deal = 0;  // Its place among those given, from 1.
    const Decision* decision = nullptr;
};

// A seat's mistakes in the order made; and its few worst, the worst first.
std::vector<Mistake> mistakes_of(std::span<const Review> deals, Seat seat);
std::vector<Mistake> costliest(std::span<const Review> deals, Seat seat);

double cost_of(const std::vector<Mistake>& mistakes);

}  // namespace heartless::api::analysis
