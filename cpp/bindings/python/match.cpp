// A score sheet crosses over as a tuple of its fields.
#include "game/match.hpp"

#include "bindings/python/bindings.hpp"
#include "bindings/python/conversions.hpp"
#include "game/options.hpp"

namespace heartless::bindings {
namespace {

using SheetTuple = std::tuple<std::vector<int>, int, bool>;

ScoreSheet to_sheet(const Rules& rules, const SheetTuple& sheet) {
    const auto& [totals, deals, target_reached] = sheet;
    return {to_scores(rules, totals), deals, target_reached};
}

SheetTuple from_sheet(const Rules& rules, const ScoreSheet& sheet) {
    return {{sheet.totals.begin(), sheet.totals.begin() + rules.players},
            sheet.deals,
            sheet.target_reached};
}

SheetTuple first_sheet(const Rules& rules, const std::vector<int>& totals) {
    return from_sheet(rules, opening_sheet(rules, to_scores(rules, totals)));
}

SheetTuple next_sheet(const Rules& rules, const SheetTuple& sheet, const std::vector<int>& scores) {
    return from_sheet(rules, after_deal(rules, to_sheet(rules, sheet), to_scores(rules, scores)));
}

// Empty until the match is over.
std::optional<Seats> match_winners(const Rules& rules, const SheetTuple& tuple) {
    const ScoreSheet sheet = to_sheet(rules, tuple);
    return is_over(rules, sheet) ? std::optional(winners_of(rules, sheet)) : std::nullopt;
}

Seats ahead(const Rules& rules, const std::vector<int>& totals) {
    return seats_ahead(rules, to_scores(rules, totals));
}

std::string_view usual_way(const State& state, const SheetTuple& sheet) {
    return name_of(way_to_score(state.rules(), to_sheet(state.rules(), sheet), state.position()));
}

}  // namespace

void bind_match(py::module_& module) {
    using py::arg;
    module.def("opening_sheet", first_sheet, arg("rules"), arg("totals"));
    module.def("after_deal", next_sheet, arg("rules"), arg("sheet"), arg("scores"));
    module.def("match_winners", match_winners, arg("rules"), arg("sheet"));
    module.def("seats_ahead", ahead, arg("rules"), arg("totals"));
    module.def("way_to_score", usual_way, arg("state"), arg("sheet"));
}

}  // namespace heartless::bindings
