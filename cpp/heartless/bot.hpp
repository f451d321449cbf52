// A player that sees only its own hand. Link heartless::bot.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "heartless/limits.hpp"
#include "heartless/match.hpp"

namespace heartless::api {

// The last two search, and differ only in their samples.
enum class Level : std::uint8_t { random, simple, beginner, easy, normal, strong };

std::vector<std::string_view> level_names();
std::string_view name_of(Level level);
Level level_named(std::string_view name);  // In any letter case.

// Either or both replace a level from `easy` up with a search that ends at whichever comes first.
struct Budget {
    std::optional<int> samples = {};  // Deals for a move.
    Seconds time_limit = {};          // Likewise.
};

// With pooled partners, what the seat takes and makes is the pair's. In Polignac, a slam is a capot
// that is bid and made.
struct Chances {
    double queen = 0;  // That the seat takes the queen of spades.
    double slam = 0;
    double slam_against = 0;  // That a seat of another side makes one.
    double match = 0;         // That the seat wins it.
};

// A card, and a chance to do with it.
using CardChance = std::pair<Move, double>;

// One of the sampled deals, and how it is played out after a choice.
struct Example {
    std::vector<Cards> hands = {};  // At the start of the first of `tricks`, and so after any pass.
    Cards widow = {};
    std::vector<Trick> tricks = {};  // From the one on the table, until the scores are settled.
    std::vector<int> scores = {};
    std::vector<int> best_scores = {};  // On the same deal, after the best choice.
};

// A part of a choice's cost. docs/bot.md lists the codes.
struct Reason {
    std::string code = {};
    double points = 0;              // Less than zero where the choice does better than the best.
    std::string text = {};          // As in "takes Q♠ 50% of the time, against never".
    std::optional<Move> card = {};  // For the code "takes".
    std::optional<Example> example = {};  // A typical deal in which the harm is done.
};

struct Advice {
    std::vector<Move> moves;  // A card, a bid, or the rest of a pass.
    double expected = 0;      // The seat's score for the deal.
    double error = 0;         // The standard error of that.
    double cost = 0;          // How far it is behind the best, counting what the others score.
    double cost_error = 0;
    Chances chances = {};
    std::vector<CardChance> takes = {};  // For each weighty card, the heaviest first.
    bool is_asked = false;               // It is one of the choices that the caller named.
    std::vector<Reason> reasons = {};    // Largest first. Their points add up to the cost.
    double points_behind = 0;            // What the cost would be if no match were at stake.
};

// A dangerous card that the seat cannot see.
struct Whereabouts {
    Move card = 0;
    std::vector<double> chances;  // That each seat holds it, and then that the widow does.
};

// Without a limit in seconds, an answer depends on the seed and the view alone. A search that
// `limits` cut short goes by the deals sampled so far. Any number of threads may use one at once.
class Bot {
public:
    explicit Bot(Level level = Level::normal, std::uint64_t seed = 0, const Budget& budget = {});

    Level level() const { return level_; }
    std::uint64_t seed() const { return seed_; }
    const Budget& budget() const { return budget_; }
    bool searches() const;

    // The card to play, the bid to make, or the next card to pass.
    Move choose(const View& view, const Limits& limits = {}) const;

    // Every legal card or bid, or the most promising passes together with those `asked`, best
    // first. With no budget of its own, a bot samples at least 500 deals for advice.
    std::vector<Advice> advise(const View& view, const std::vector<Cards>& asked = {},
                               const Limits& limits = {}) const;

    // Just those choices. Their costs are still against the best of all.
    std::vector<Advice> advise_on(const View& view, const std::vector<Cards>& choices,
                                  const Limits& limits = {}) const;

    // For each seat and then the widow, the chance that it holds each card, by the card's number.
    std::vector<std::vector<double>> beliefs(const View& view) const;

    // The same for the dangerous cards alone. Empty before the play, with nothing to go by.
    std::vector<Whereabouts> likely_holders(const View& view) const;

    // How the match's `slam_chooser` should score its slam: it charges the others if it then leads.
    Slam choose_slam(const Match& match) const;

    // From what the seat to move knows of a state. `totals` are those of a match before this deal,
    // or empty.
    Move choose(const State& state, const std::vector<int>& totals = {}) const;
    std::vector<Advice> advise(const State& state, std::optional<int> samples = {},
                               const std::vector<int>& totals = {}) const;

private:
    Level level_;
    std::uint64_t seed_;
    Budget budget_;
};

// Whether a cost counts the chance of the match. One of fixed length needs `deals_left` for that.
bool plays_for_match(const Rules& rules, const std::vector<int>& totals,
                     std::optional<int> deals_left = {});

// By their names.
Value to_value(const Chances& chances);

// As `heartless advise --json` prints them, to three decimals: some reasons, one choice, and advice
// on a view.
Value to_value(const std::vector<Reason>& reasons);
Value to_value(const Advice& advice);
Value to_value(const View& view, const std::vector<Advice>& advice);

}  // namespace heartless::api
