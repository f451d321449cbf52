// What a page or a terminal is given to show. The rules and the words stay on this side, so the
// other only draws. All text is UTF-8. Its wording, and the keys of these Values, may change.
// Link heartless::analysis.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "heartless/analysis.hpp"
#include "heartless/progress.hpp"
#include "heartless/view.hpp"

namespace heartless::api {

// What stays the same all through a deal: its title, notes and seats.
Value table_of(const State& state);

// The cards on the table. With a `viewer`, it holds nothing that the seat cannot know: a hidden
// card is null. Once the deal is over, each seat shows the cards that count among those it took.
Value picture_of(const State& state, std::optional<Seat> viewer = {});

// The same for a seat that knows no more than its view.
Value picture_of(const View& view);

// What someone who follows a real deal is to enter next: what it `asks`, a `prompt`, the unseen
// `cards` that may come, and the `leaders` to choose from. Once it is over, the `deal` as played.
Value following_page(const View& view);

// For each review, its table and a step for every turn. Reviews whose `number`s run from 1 are a
// match, and are summed up as one.
Value review_page(const std::vector<Review>& reviews);

// The `columns` of chances that are worth showing beside advice, the `passing` in words, and for
// each choice `why` it is behind.
Value advice_page(const View& view, const std::vector<Advice>& advice);

// A report is a list of blocks, each of a `kind`. "lines" keep their layout and a "paragraph" is
// wrapped; both have a `text` and a `style`. A "grid" has a `header`, `rows`, and no `styles` or
// one for each row. A style is "", "bold", "dim" or "yellow".
Value position_report(const State& state, std::string_view place = {});  // With every hand.
Value summary_report(const Summary& summary);  // The answers, without the deal.
Value selfish_report(const State& state, const SelfishScores& scores,
                     const std::map<Move, SelfishScores>& moves);
Value forecast_report(const State& state, const Forecast& forecast);
Value pass_report(const State& state, const Solution& best);  // Of `solve_pass`.
Value review_report(const Review& review, bool with_examples = false);
Value match_report(const std::vector<Review>& deals);
Value progress_report(const Progress& progress);

// The points lost in each deal, and their trend, as an SVG document.
std::string progress_picture(const Progress& progress);

}  // namespace heartless::api
