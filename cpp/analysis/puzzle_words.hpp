// A puzzle's task, and how an attempt at it stands, in words.
#pragma once

#include <string>

#include "analysis/referee.hpp"

namespace heartless::api::analysis {

std::string task_in_words(const Referee& referee);  // It must be at the start.
std::string attempt_in_words(const PuzzleAttempt& attempt, const Referee& referee, bool is_untried);

}  // namespace heartless::api::analysis
