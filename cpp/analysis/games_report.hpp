// What `heartless games` prints.
#pragma once

#include "heartless/rules.hpp"

namespace heartless::api::analysis {

Value games_report();
Value options_report(const Rules& rules);

}  // namespace heartless::api::analysis
