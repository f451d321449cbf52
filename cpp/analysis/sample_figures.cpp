#include "analysis/sample_figures.hpp"

#include <algorithm>
#include <cmath>

#include "game/text.hpp"
#include "game/words.hpp"

namespace heartless::api::analysis {
namespace {

std::string with_margin(std::string_view mean, const Estimate& estimate) {
    return words(mean, " ± ", with_decimals(estimate.high - estimate.mean, 2));
}

}  // namespace

Estimate estimate_in(const Value& figures) {
    return {figure<double>(figures["mean"]), figure<double>(figures["low"]),
            figure<double>(figures["high"])};
}

std::string percent_text(const Value& share, std::size_t width) {
    const std::string text = with_decimals(100 * figure<double>(share), 1) + "%";
    return std::string(width - std::min(width, text.size()), ' ') + text;
}

std::string mean_text(const Estimate& estimate) {
    return with_margin(with_decimals(estimate.mean, 2), estimate);
}

std::string gap_text(const Estimate& gap, std::int64_t deals) {
    const std::string size = with_decimals(std::abs(gap.mean), 2);
    const char* const sign = gap.mean < 0 && size != "0.00" ? "-" : "+";
    const char* const verdict = !settles(gap, deals) ? "too close to call"
                                : gap.mean > 0       ? "worse"
                                                     : "better";
    return words(with_margin(sign + size, gap), ", ", verdict);
}

}  // namespace heartless::api::analysis
