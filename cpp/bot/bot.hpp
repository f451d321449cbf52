// Choosing a move with the other hands hidden.
#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <optional>
#include <utility>
#include <vector>

#include "bot/plans.hpp"
#include "bot/quick.hpp"
#include "bot/weights.hpp"
#include "game/allotment.hpp"
#include "game/view.hpp"
#include "heartless/bot.hpp"

namespace heartless::bot {

// A search stops at whichever comes first, so it needs `samples` or `seconds`.
struct Budget {
    std::optional<std::int64_t> samples;
    std::optional<double> seconds;
    std::function<bool()> interrupted;  // Asked after each deal.
};

// With pooled partners, what the seat takes and makes is the pair's. A capot that is bid and made
// counts as a slam.
struct Chances {
    double queen = 0;  // That the seat ends with the queen of spades.
    double slam = 0;
    double slam_against = 0;  // That a seat of another side makes one.
    double match = 0;
    std::vector<std::pair<Move, double>> takes{};  // That the seat ends with each of `key_cards`.
};

// What a forecast is made from. Advice keeps it for the forecast's fit.
struct Grounds {
    std::array<double, 4> shares{};  // Of the rollouts, by their Result.
    double good_table = 1;           // The chance that the search gave to that.
};

struct Advice {
    Choice choice{};
    double expected = 0;  // The seat's score for the deal.
    double error = 0;     // The standard error of `expected`.
    double cost = 0;      // How much more than the best choice it loses, by the Utility.
    double cost_error = 0;
    double points_behind = 0;  // The cost in margin alone.
    Grounds grounds{};
    Chances chances{};
    std::vector<api::Reason> reasons{};
};

// A verdict on a choice is close while its cost may be both under `low` and over `high`. It then
// gets up to so many `budgets` of samples.
struct Threshold {
    double low = 0;
    double high = 0;
    int budgets = 1;
};

// The one choice whose cost is wanted. Unless that is close, it takes a quarter of the budget.
struct Focus {
    Choice choice;
    std::vector<Threshold> thresholds;
};

// The cards that advice follows, the heaviest first: of those still to be taken that count a tenth
// of the deal's points, for or against, up to four.
std::vector<Card> key_cards(const View& view);

// Those of them that are unseen, and then the unseen cards that outrank the heaviest.
std::vector<Card> cards_to_locate(const View& view);

// Each depends on its arguments alone, but for a limit in seconds. Each throws InvalidQuestion
// unless it is the seat's turn, and a search also if it must know a bid that it has not been told.
Move quick_move(const View& view, QuickLevel level, std::uint64_t seed);
Move searched_move(const View& view, std::uint64_t seed, const Budget& budget,
                   const Weights& weights = fitted_weights());

// Best first. `passes` are weighed beside those that the bot likes.
std::vector<Advice> advise(const View& view, std::uint64_t seed, const Budget& budget,
                           const std::vector<Choice>& passes,
                           const Weights& weights = fitted_weights());

// The same, with the samples spent on what decides the verdict. The budget has `samples`.
std::vector<Advice> advise_with_focus(const View& view, std::uint64_t seed, const Budget& budget,
                                      const Focus& focus);

// For each place, the chance that it holds each card, by the card's public index.
PerPlace<std::array<double, 53>> beliefs(const View& view, std::uint64_t seed);

}  // namespace heartless::bot
