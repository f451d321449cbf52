// Reasons as a terminal and a page show them.
#pragma once

#include <string>
#include <vector>

#include "analysis/report.hpp"
#include "heartless/analysis.hpp"

namespace heartless::api::analysis {

// "takes Q♠ 50% of the time, against never (+6.5); takes 0.4 points fewer in hearts (-0.4)".
std::string reasons_text(const std::vector<Reason>& reasons);

// For each reason that is worth telling: its `points`, its `text`, and the report of its `example`.
Value::List reasons_page(const Rules& rules, Seat seat, const std::vector<Reason>& reasons);

// The hands and tricks of its example. Empty if it has none.
Report example_report(const Rules& rules, Seat seat, const Reason& reason);

// The first reason, or "too close to call". Empty for a choice that is level with the best.
std::string why_behind(const Advice& advice);

std::string warning_against(const Decision& blunder);

// What to say when a decision is tried again with `moves`, which are among its choices.
struct SecondTry {
    bool is_right = false;
    std::string text;
};

SecondTry second_try(const Decision& decision, const std::vector<Move>& moves);

Value picture_as_known(const Turn& turn);

// What the seat had to go by, and for a pass or a bid the choices, in no telling order.
Report retry_report(const Decision& decision);

}  // namespace heartless::api::analysis
