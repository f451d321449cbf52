// The three fits. Each keeps its checkpoint and its result in `folder`.
#pragma once

#include <filesystem>

namespace heartless::bot {

void fit_policy(const std::filesystem::path& folder, int steps);

// These two learn from the play of the policy that is in `folder`.
void fit_belief(const std::filesystem::path& folder, int steps);
void fit_match(const std::filesystem::path& folder, int matches);

}  // namespace heartless::bot
