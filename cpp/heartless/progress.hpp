// How one player's mistakes have gone over many deals. Link heartless::analysis.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "heartless/analysis.hpp"
#include "heartless/estimates.hpp"
#include "heartless/match.hpp"

namespace heartless::api {

struct DealProgress {
    int match = 0;    // Its place among those given, from 1.
    int number = 0;   // Its place in that match, from 1.
    double lost = 0;  // What the mistakes cost, as the player knew the deal.
    std::optional<double> accuracy = {};
    std::vector<std::string> aids = {};  // Such as "hint" and "undo".
};

// The mistakes that have the same first reason.
struct Habit {
    std::string code;
    std::string text;  // As in "taking Q♠".
    int mistakes = 0;
    double points = 0;
};

// A deal with an aid counts only in `deals` and `lost_with_aids`. What has no deals is empty.
struct Progress {
    std::vector<DealProgress> deals = {};  // In the order played.
    std::optional<double> lost = {};       // A deal.
    std::optional<double> lost_with_aids = {};
    std::optional<double> accuracy = {};
    std::optional<Estimate> trend = {};       // The change in `lost` from one deal to the next.
    std::vector<Habit> reasons = {};          // The commonest first.
    std::vector<std::string> costliest = {};  // The few worst mistakes, in words.
    bool is_scaled = false;    // The games differ, so each deal's points are scaled to 26 in all.
    bool is_complete = false;  // If not, it has the latest deals.
};

struct ProgressOptions {
    std::optional<Seat> seat = {};  // If it is empty, the `side` that each match was saved with.
    int samples = usual_review_samples;
    std::uint64_t seed = 0;
    int threads = 1;
    Limits limits = {};

    // Called from the calling thread, as deals are done.
    std::function<void(const Progress& so_far)> progress = {};
};

// Reviews each deal that has been scored, on what the seat knew. The matches are the oldest first.
Progress progress(std::span<const Match> matches, const ProgressOptions& options = {});

// As `heartless progress --json` prints it.
Value to_value(const Progress& progress);

}  // namespace heartless::api
