// Figures as a record or a report gives them.
#pragma once

#include <cmath>

namespace heartless {

// To so many decimals, as printf and Python round. Scaling a figure can make a tie of it, which
// the part that the product lost then breaks.
inline double rounded(double figure, int decimals) {
    const double scale = std::pow(10.0, decimals);
    const double scaled = figure * scale;
    const double lost = std::fma(figure, scale, -scaled);
    const bool is_false_tie = scaled - std::floor(scaled) == 0.5 && lost != 0;
    return std::nearbyint(is_false_tie ? scaled + std::copysign(0.25, lost) : scaled) / scale;
}

}  // namespace heartless
