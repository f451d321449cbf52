// The fits, and a trial of each. They keep their checkpoints and results in `folder`.
#pragma once

#include <cstdint>
#include <filesystem>

#include "bot/weights.hpp"
#include "common/files.hpp"

namespace heartless::bot {

void fit_policy(const std::filesystem::path& folder, int steps);

// Improves the policy that is in `folder`, and needs the match's weights there too.
void fit_league(const std::filesystem::path& folder, int steps);

// These two learn from the play of the policy that is in `folder`. A belief that is there already
// is improved.
void fit_belief(const std::filesystem::path& folder, int steps);
void fit_match(const std::filesystem::path& folder, int matches);

// From the play of the whole bot, with all the other weights of `folder`.
void fit_forecast(const std::filesystem::path& folder, int deals);

// No fit learns from the deals of this seed.
inline constexpr std::uint64_t trial_seed = 0x7E57;

// Each prints how the file in `folder` does beside the built-in weights, on the same deals.
void try_policy(const std::filesystem::path& folder, int deals);
void try_belief(const std::filesystem::path& folder, int deals);
void try_match(const std::filesystem::path& folder, int matches);
void try_forecast(const std::filesystem::path& folder, int deals);

// `read` is one of the readers of bot/weights.hpp.
template <typename Read>
auto load(const std::filesystem::path& path, const Read& read) {
    return read({path.string(), tools::read_file(path)});
}

}  // namespace heartless::bot
