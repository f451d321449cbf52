#include "bot/weights.hpp"

#include <span>

#include "bot/belief_features.hpp"
#include "bot/features.hpp"

namespace heartless::bot {
namespace {

// NOLINTBEGIN(modernize-avoid-c-arrays): the sizes are what the assertions check.
// Each row is a line, of two hexadecimal digits a weight.
using Line = char[2 * layer_size + 1];

constexpr Line policy_lines[] = {
#include "bot/weights/policy.inc"
};
constexpr Line belief_lines[] = {
#include "bot/weights/belief.inc"
};
// NOLINTEND(modernize-avoid-c-arrays)

static_assert(std::size(policy_lines) == Features::shape.rows() &&
                  std::size(belief_lines) == BeliefFeatures::shape.rows(),
              "the features have changed: run fit_bot again");

constexpr MatchWeights match_weights{
#include "bot/weights/match.inc"
};

Network unpacked(const Shape& shape, std::span<const Line> lines) {
    const auto digit = [](char letter) { return letter <= '9' ? letter - '0' : letter - 'a' + 10; };
    std::vector<Row> rows(lines.size());
    for (std::size_t row = 0; row < rows.size(); ++row) {
        for (std::size_t i = 0; i < layer_size; ++i) {
            const int byte = digit(lines[row][2 * i]) * 16 + digit(lines[row][2 * i + 1]);
            rows[row].weights[i] = static_cast<std::int16_t>(byte < 128 ? byte : byte - 256);
        }
    }
    return {shape, std::move(rows)};
}

}  // namespace

const Weights& fitted_weights() {
    // Never freed: a daemon thread may be playing while the process exits.
    static const Weights* const weights =
        new Weights{unpacked(Features::shape, policy_lines),
                    unpacked(BeliefFeatures::shape, belief_lines), match_weights};
    return *weights;
}

}  // namespace heartless::bot
