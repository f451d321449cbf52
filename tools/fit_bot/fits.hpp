// The three fits, and a trial of each. They keep their checkpoints and results in `folder`.
#pragma once

#include <cstdint>
#include <filesystem>

#include "bot/weights.hpp"
#include "common/files.hpp"

namespace heartless::bot {

void fit_policy(const std::filesystem::path& folder, int steps);

// These two learn from the play of the policy that is in `folder`.
void fit_belief(const std::filesystem::path& folder, int steps);
void fit_match(const std::filesystem::path& folder, int matches);

// No fit learns from the deals of this seed.
inline constexpr std::uint64_t trial_seed = 0x7E57;

// Each prints how the file in `folder` does beside the built-in weights, on the same deals.
void try_policy(const std::filesystem::path& folder, int deals);
void try_belief(const std::filesystem::path& folder, int deals);
void try_match(const std::filesystem::path& folder, int matches);

// `read` is one of the readers of bot/weights.hpp.
template <typename Read>
auto load(const std::filesystem::path& path, const Read& read) {
    return read({path.string(), tools::read_file(path)});
}

}  // namespace heartless::bot
