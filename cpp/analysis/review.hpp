// A review for a caller that has what a view keeps of the earlier deals, and not the deals.
#pragma once

#include "game/earlier.hpp"
#include "heartless/analysis.hpp"

namespace heartless::api::analysis {

// As `review`, with `history` in the place of the options' `earlier`.
Review review_after(const MatchHistory& history, const State& deal, const ReviewOptions& options);

}  // namespace heartless::api::analysis
