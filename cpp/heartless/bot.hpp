// A player that sees only its own hand. Link heartless::bot.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "heartless/state.hpp"

namespace heartless::api {

enum class Level : std::uint8_t { random, simple, beginner, easy, normal, strong };

struct Advice {
    std::vector<Move> moves;  // A card, a bid, or the rest of a pass.
    double expected = 0;      // The seat's score for the deal.
    double error = 0;         // The standard error of that.
    double cost = 0;          // How far it is behind the best, counting what the others score.
};

// Of a state, it is shown only what the seat to move knows. `totals` are those of a match before
// this deal, or empty. Any number of threads may use one at once.
class Bot {
public:
    explicit Bot(Level level = Level::normal, std::uint64_t seed = 0)
        : level_(level), seed_(seed) {}

    // The card to play, the bid to make, or the next card to pass.
    Move choose(const State& state, const std::vector<int>& totals = {}) const;

    // Every legal card or bid, or the most promising passes, best first, from `samples` deals. By
    // default that is 500, or as many as the level takes for a move if that is more.
    std::vector<Advice> advise(const State& state, std::optional<int> samples = {},
                               const std::vector<int>& totals = {}) const;

private:
    Level level_;
    std::uint64_t seed_;
};

}  // namespace heartless::api
