#include "bot/network.hpp"

#include <memory>
#include <string_view>

namespace heartless::bot {
namespace {

// Each row is a line, of two hexadecimal digits a weight.
// NOLINTNEXTLINE(modernize-avoid-c-arrays): the size is what the assertion checks.
constexpr char lines[][2 * hidden_size + 1] = {
#include "bot/weights.inc"
};
static_assert(std::size(lines) == Networks().size() * (Network::output_row + 1),
              "the features have changed: run fit_policy again");

int digit(char letter) { return letter <= '9' ? letter - '0' : letter - 'a' + 10; }

std::unique_ptr<const Networks> decode() {
    auto networks = std::make_unique<Networks>();
    const auto* line = std::begin(lines);
    for (Network& network : *networks) {
        for (Row& row : network.rows) {
            const std::string_view text = *line++;
            for (std::size_t i = 0; i < row.size(); ++i) {
                const int byte = digit(text[2 * i]) * 16 + digit(text[2 * i + 1]);
                row[i] = static_cast<std::int16_t>(byte < 128 ? byte : byte - 256);
            }
        }
    }
    return networks;
}

}  // namespace

const Networks& fitted_networks() {
    // Never freed: a daemon thread may be playing while the process exits.
    static const Networks* const networks = decode().release();
    return *networks;
}

}  // namespace heartless::bot
