// A review for a caller that has what a view keeps of the earlier deals, and not the deals.
#pragma once

#include "game/earlier.hpp"
#include "heartless/analysis.hpp"

namespace heartless::api::analysis {

// As `review`, but the seats know `history`. The options' `earlier` only give the review's number.
Review review_after(const MatchHistory& history, const State& deal, const ReviewOptions& options);

// The bot's part of that, with no solver and no forecast. None if it is interrupted.
std::optional<Review> verdicts_after(const MatchHistory& history, const State& deal,
                                     const ReviewOptions& options);

}  // namespace heartless::api::analysis
