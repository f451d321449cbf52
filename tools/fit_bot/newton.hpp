// Newton's method on one weight at a time, for the regressions that have only a few.
#pragma once

#include <algorithm>
#include <span>

namespace heartless::bot {

// `loss()` reads `weights`.
template <typename Loss>
void minimize(std::span<double> weights, const Loss& loss) {
    constexpr int sweeps = 40;
    constexpr double nudge = 0.02;
    for (int sweep = 0; sweep < sweeps; ++sweep) {
        for (double& weight : weights) {
            const auto loss_at = [&, from = weight](double change) {
                weight = from + change;
                return loss();
            };
            const double below = loss_at(-nudge);
            const double above = loss_at(nudge);
            const double curve = above + below - 2 * loss_at(0);
            if (curve > 0) weight -= std::clamp(nudge * (above - below) / (2 * curve), -0.3, 0.3);
        }
    }
}

}  // namespace heartless::bot
