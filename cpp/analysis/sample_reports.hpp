// What `heartless arena` and `heartless study` print of the many deals that they sample.
//
// Each report is of the object that the command prints with --json, so the two always agree. It
// throws InvalidQuestion if a figure is missing.
#pragma once

#include <string>

#include "analysis/sample_figures.hpp"
#include "game/text.hpp"
#include "heartless/rules.hpp"

namespace heartless::api::analysis {

Value arena_report(const Rules& rules, const Value& results);
Value study_report(const Value& results);

// "polignac, some cards fixed: value, side S". `settings` are the plan's options as they are to be
// shown. `games` are those of the rows, and serve if the plan names none.
std::string study_title(const Value& plan, const Texts& settings, const Texts& games);

}  // namespace heartless::api::analysis
