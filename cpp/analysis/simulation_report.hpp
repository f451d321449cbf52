// What a person is shown of a simulation. Both are of the object that `simulate --json` prints.
#pragma once

#include <string>

#include "heartless/value.hpp"

namespace heartless::api::analysis {

Value simulation_report(const Value& results);

// An SVG document: each choice's difference from the first, with its interval.
std::string simulation_picture(const Value& results);

}  // namespace heartless::api::analysis
