// The summary of a position, its forecast, and the review of a played deal. Link
// heartless::analysis. reports.hpp puts them into words.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "heartless/bot.hpp"
#include "heartless/solver.hpp"

namespace heartless::api {

// What is proven of a number: it is at least `low`, and at most `high`.
struct Bounds {
    int low = 0;
    int high = 0;

    std::optional<int> value() const { return low == high ? std::optional(low) : std::nullopt; }
    bool operator==(const Bounds&) const = default;
};

// What a seat or partnership can force. An answer is empty if it is unknown or was not asked.
struct SideSummary {
    Side seats;
    std::optional<Bounds> score = {};          // The lowest final score that it can be sure of.
    Cards line = {};                           // Play that reaches that score.
    std::optional<Seat> slam_maker = {};       // The opponent who shoots the moon in that line.
    std::optional<Bounds> without_slams = {};  // With a `slam_maker`: the score if none could.
    std::optional<bool> can_slam = {};
    std::optional<bool> can_duck = {};
};

// All of it is proven, even if it is not complete.
struct Summary {
    State state;
    std::vector<SideSummary> sides = {};
    std::map<Move, std::optional<Bounds>> cards = {};  // The score after each legal card,
    Side cards_side = {};                              // for this side.
    bool asks_slam = false;                            // Whether `can_slam` was asked.
    std::optional<Move> card_to_duck = {};             // The card of `can_duck`, if that was asked.
    bool is_complete = false;
};

struct SummaryOptions {
    Side side = {};           // If it is empty, the record's side, or else each seat or pair.
    Seconds time_limit = 30;  // The questions share it.
    int threads = 1;
    std::size_t memory_mb = default_memory_mb;

    // True stops the call, which returns what it has found.
    std::function<bool()> interrupted = {};

    // Called before each question, and as the bounds on a score close in.
    std::function<void(const std::string& doing, const Summary& so_far)> progress = {};
};

// With every card on view: each seat's value, slam and duck, and the value of each legal card.
Summary summarize(const State& state, const SummaryOptions& options = {});

// As Python's `Summary.to_dict` gives it.
Value to_value(const Summary& summary);

// What this very deal is worth among good players, each of whom sees only its own hand.
struct Forecast {
    std::vector<double> expected;               // Each seat's score.
    std::map<Move, std::vector<double>> cards;  // The same after each legal move.
};

inline constexpr int usual_forecast_samples = 1000;

// Every seat plays as the bot's policy does, `samples` times over. Whoever has yet to bid declines.
// If `limits` cut it short, it goes by fewer.
Forecast forecast(const State& state, int samples = usual_forecast_samples, std::uint64_t seed = 0,
                  const Limits& limits = {});

Value to_value(const Forecast& forecast);

// `found`, a solution for `side`, with the line in which each seat takes, of equally good cards,
// the one that a good player would. If `limits` cut in, the line stays.
Solution with_natural_line(Solver& solver, const State& state, const Side& side, Solution found,
                           const Limits& limits = {});

// A receiver of a pass, and how many cards it gets.
struct PassShare {
    Seat receiver = 0;
    int size = 0;
};

// A decision, before it is judged. Here and in a Choice, a list of moves is a card, a bid, or a
// whole pass: each receiver's cards in turn, and those in ascending order.
struct Turn {
    State state;  // As it was before.
    Seat seat = 0;
    std::vector<Move> played = {};
    std::vector<PassShare> shares = {};  // Empty unless it is a pass.

    // Where only the seat's view is known. `state` is then that view's example, and no real deal.
    std::optional<View> view = {};

    std::optional<int> trick() const;  // Its number, from 1; empty before the play.
    bool is_forced() const;
};

// One thing that the seat could have done. What was not worked out is empty.
struct Choice {
    std::vector<Move> moves;
    std::optional<double> expected = {};  // The seat's score, as the bot estimates it.
    std::optional<double> error = {};     // The standard error of that.
    std::optional<Bounds> value = {};     // The score that it could be sure of, with hands open.
    std::optional<Chances> chances = {};  // As in an Advice.
    std::optional<std::vector<CardChance>> takes = {};  // Likewise.
    std::optional<double> cost = {};                    // Likewise.
    std::optional<double> cost_error = {};
    std::vector<Reason> reasons = {};  // With examples only for the choice that was made.
};

// The last three are for mistakes, by their cost.
enum class Grade : std::uint8_t { forced, best, good, slip, mistake, blunder };

std::string_view name_of(Grade grade);

// A turn, judged on what the seat knew and then with all hands open.
struct Decision : Turn {
    double known_cost = 0;        // How far behind `best` it is.
    double known_error = 0;       // The standard error of that.
    std::vector<Move> best = {};  // The bot's choice.
    Bounds open_cost = {};        // The rise in the score that the seat can be sure of.
    std::optional<std::vector<Move>> better = {};  // The best of those proven better, hands open.
    std::vector<Choice> choices = {};              // Best first: each card or bid, or a few passes.

    // Whether `known_cost` stands out from the noise of the sampling.
    bool is_mistake() const;
    Grade grade() const;

    // Whether `best` looks better, but is too close to call.
    bool is_close() const;

    // Those of the choice that was made.
    std::vector<Reason> reasons() const;
};

// A seat's score less the table's mean, in three parts that add up to it.
struct Breakdown {
    Seat seat = 0;
    double dealt = 0;  // What good players would expect of these hands.
    double skill = 0;  // What its mistakes cost.
    double luck = 0;   // The rest: how its guesses turned out, and how the others played.
};

struct Review {
    State state;
    std::vector<Decision> decisions = {};    // Those of the seats under review, in the order made.
    std::string label = {};                  // Shown beside the title, such as a place in a file.
    std::vector<int> totals = {};            // Those of the match before this deal, or empty.
    std::optional<int> number = {};          // Its place in a match, from 1.
    std::optional<int> deals_left = {};      // With this one, in a match of fixed length.
    std::vector<Breakdown> breakdowns = {};  // For each seat under review, if the deal is over.
    std::optional<View> view = {};           // As in a Turn.

    std::vector<Seat> seats() const;  // Those that have a decision.
    std::vector<Decision> mistakes() const;

    // From 0 to 100. Empty for a seat that had no choice to make.
    std::optional<double> accuracy(Seat seat) const;
};

// With fewer samples, a standard error is itself too unsure to tell a mistake from noise.
inline constexpr int least_review_samples = 30;

// A clear verdict takes a quarter of the samples, and a close one up to eight times as many.
inline constexpr int usual_review_samples = 1000;

struct ReviewOptions {
    std::vector<Seat> seats = {};  // If it is empty, the record's side, or else all.
    std::vector<int> totals = {};  // Those of the match before this deal, or empty.
    Seconds time_limit = 10;       // For the solver, once the bot is done.
    int samples = usual_review_samples;
    std::uint64_t seed = 0;
    int threads = 1;
    std::size_t memory_mb = default_memory_mb;

    // True stops the call, which returns the decisions that the bot has weighed.
    std::function<bool()> interrupted = {};

    // Called before each step. `so_far` is null until the bot is done.
    std::function<void(const std::string& doing, const Review* so_far)> progress = {};

    // The deals of the match before this one, if it is part of one. They give the review's
    // `number`.
    std::optional<std::vector<State>> earlier = {};
};

// Judges each pass, bid and card of a deal twice: on what the seat knew, and with open hands.
Review review(const State& deal, const ReviewOptions& options = {});

// The same for one seat's decisions, from its view. That has its own seat, totals and earlier
// deals. The hands are open only if every card has been played.
Review review(const View& view, const ReviewOptions& options = {});

// A card, a bid or the rest of a pass that the seat is about to make, as a review would judge it
// on what the seat knows.
Decision judge(const View& view, const Cards& moves, int samples = usual_review_samples,
               std::uint64_t seed = 0, const Limits& limits = {});

// As `heartless review --json` prints it.
Value to_value(const Review& review);
Value to_value(const Decision& decision);

}  // namespace heartless::api
