// The diagram of a state as a report, with the points so far.
#include "analysis/report.hpp"
#include "game/words.hpp"
#include "heartless/drawing.hpp"
#include "heartless/reports.hpp"

namespace heartless::api {

Value position_report(const State& state, std::string_view place) {
    auto [history, tricks, hands, notes] = diagram_parts(state);
    analysis::Report report;
    report.heading(state.rules(), place);
    if (!history.empty()) report.lines(joined(history, "\n")).blank();
    if (tricks.size() > 1) report.grid(tricks).blank();
    hands.insert(hands.end(), notes.begin(), notes.end());
    report.lines(joined(hands, "\n"));

    const std::vector<int> scores = state.scores();
    Texts points;
    for (Seat seat = 0; seat < state.rules().players(); ++seat) {
        if (scores[seat] == 0) continue;
        points.push_back(words(scores[seat], " for ", seat_title(state.rules(), seat)));
    }
    if (!points.empty() && !state.is_over()) {
        report.paragraph(words("Points so far: ", joined(points, ", "), "."));
    }
    return report.blocks();
}

}  // namespace heartless::api
