#include "bot/weights.hpp"

#include <span>
#include <stdexcept>

#include "bot/belief_features.hpp"
#include "bot/features.hpp"

namespace heartless::bot {
namespace {

// NOLINTBEGIN(modernize-avoid-c-arrays): the files give the sizes.
using Line = char[2 + layer_size / 4 * 5 + 1];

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
    std::array<std::uint32_t, 128> values{};
    for (std::uint32_t value = 0; value < weight_base; ++value)
        values[weight_digits[value]] = value;
    std::vector<Row> rows;
    rows.reserve(shape.rows());
    for (const char* line : lines) {
        const auto next_number = [&](int digits) {
            std::uint32_t number = 0;
            for (int i = digits; i-- > 0;) number = number * weight_base + values[line[i]];
            line += digits;
            return number;
        };
        rows.resize(rows.size() + next_number(2) + 1);
        for (int first = 0; first < layer_size; first += 4) {
            const std::uint32_t bytes = next_number(5);
            for (int i = 0; i < 4; ++i) {
                const auto byte = static_cast<int>(bytes >> (8 * i) & 255);
                rows.back().weights[first + i] =
                    static_cast<std::int16_t>(byte < 128 ? byte : byte - 256);
            }
        }
    }
    // This is no static assertion, since fit_bot has to build with the stale weights.
    if (std::ssize(rows) != shape.rows()) {
        throw std::logic_error("the bot's features have changed: run fit_bot again");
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
