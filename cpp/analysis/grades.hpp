// Which decisions were mistakes, and how bad.
#pragma once

#include <span>
#include <vector>

#include "bot/bot.hpp"
#include "heartless/analysis.hpp"
#include "heartless/estimates.hpp"

namespace heartless::api::analysis {

// `cost` is as the seat knew it, and `error` is its standard error.
bool is_mistake(double cost, double error);
bool is_too_close(double cost, double error);
Grade grade_of(const State& state, double cost, double error);

// Where a grade changes: at all of them, or just where a blunder begins.
std::vector<bot::Threshold> thresholds_of_grades(const Rules& rules);
bot::Threshold threshold_of_blunders(const Rules& rules);

// The mean of a mark for each of the seat's choices, which is 100 unless it is a mistake.
std::optional<double> accuracy_in(std::span<const Review> deals, Seat seat);

struct Mistake {
    int deal = 0;  // Its place among those given, from 1.
    const Decision* decision = nullptr;
};

// A seat's mistakes in the order made; and its few worst, the worst first.
std::vector<Mistake> mistakes_of(std::span<const Review> deals, Seat seat);
std::vector<Mistake> costliest(std::span<const Review> deals, Seat seat);

double cost_of(const std::vector<Mistake>& mistakes);

}  // namespace heartless::api::analysis
