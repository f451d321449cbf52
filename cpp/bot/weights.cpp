#include "bot/weights.hpp"

#include <span>
#include <stdexcept>

#include "bot/belief_features.hpp"
#include "bot/features.hpp"

namespace heartless::bot {
namespace {

// NOLINTBEGIN(modernize-avoid-c-arrays): the files give the sizes.
using Line = char[(8 * layer_size + 5) / 6 + 1];

constexpr Line policy_lines[] = {
#include "bot/weights/policy.inc"
};
constexpr Line belief_lines[] = {
#include "bot/weights/belief.inc"
};
// NOLINTEND(modernize-avoid-c-arrays)

constexpr MatchWeights match_weights{
#include "bot/weights/match.inc"
};

Network unpacked(const Shape& shape, std::span<const Line> lines) {
    // This is no static assertion, since fit_bot has to build with the stale weights.
    if (std::ssize(lines) != shape.rows()) {
        throw std::logic_error("the bot's features have changed: run fit_bot again");
    }
    std::array<int, 128> values{};
    for (int value = 0; value < 64; ++value) values[weight_digits[value]] = value;
    std::vector<Row> rows(lines.size());
    for (std::size_t row = 0; row < rows.size(); ++row) {
        for (std::size_t i = 0; i < layer_size; ++i) {
            const char* digits = &lines[row][8 * i / 6];
            const int byte = (values[digits[0]] << 6 | values[digits[1]]) >> (4 - 8 * i % 6) & 255;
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
