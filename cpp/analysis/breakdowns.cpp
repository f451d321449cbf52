#include "analysis/breakdowns.hpp"

#include <algorithm>

#include "analysis/turns.hpp"
#include "bot/open_deal.hpp"
#include "bot/utility.hpp"

namespace heartless::api::analysis {

// The forecast is made at the first lead, when a bad pass has already done its harm. A mistake
// counts in points here, whatever it meant for the match.
std::vector<Breakdown> breakdowns_of(const Review& review,
                                     const std::vector<std::vector<Advice>>& advice,
                                     const ReviewOptions& options) {
    const heartless::Rules& rules = review.state.rules().core();
    State start = review.view ? without_passes(review.state) : review.state;
    while (!start.plays().empty()) start.pop();
    const auto expected = bot::mean_scores(start.core(), options.samples, options.seed, {});
    std::vector<Breakdown> breakdowns;
    for (const Seat seat : review.seats()) {
        const double par = bot::margin(rules, expected, seat);
        Breakdown parts{seat, par, 0, bot::margin(rules, review.state.core().scores(), seat) - par};
        for (std::size_t place = 0; place < advice.size(); ++place) {
            const Decision& decision = review.decisions[place];
            if (decision.seat != seat || !decision.is_mistake()) continue;
            const double lost =
                std::ranges::find(advice[place], decision.played, &Advice::moves)->points_behind;
            parts.skill += lost;
            (decision.trick() ? parts.luck : parts.dealt) -= lost;
        }
        breakdowns.push_back(parts);
    }
    return breakdowns;
}

}  // namespace heartless::api::analysis
