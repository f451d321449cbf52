// Choosing a move with the other hands hidden.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "bot/view.hpp"

namespace heartless::bot {

// A search stops at whichever comes first, so it needs `samples` or `seconds`.
struct Budget {
    std::optional<std::int64_t> samples;
    std::optional<double> seconds;
    std::function<bool()> interrupted;  // Asked after each deal.
};

struct Advice {
    Moves moves = 0;      // A card, a bid, or the rest of a pass.
    double expected = 0;  // The seat's score for the deal.
    double error = 0;     // The standard error of `expected`.
    double cost = 0;      // How much more than the best choice it loses, by the Utility.
};

// Each depends on its arguments alone, but for a limit in seconds. Each throws InvalidQuestion
// unless it is the seat's turn.
Move random_move(const View& view, std::uint64_t seed);
Move simple_move(const View& view);
Move searched_move(const View& view, std::uint64_t seed, const Budget& budget);

// Best first.
std::vector<Advice> advise(const View& view, std::uint64_t seed, const Budget& budget);

}  // namespace heartless::bot
