// Choices of one seat, compared on the same deals and with the same luck. Link heartless::arena.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "heartless/bot.hpp"
#include "heartless/conditions.hpp"
#include "heartless/estimates.hpp"
#include "heartless/solver.hpp"

namespace heartless::api {

inline constexpr int most_choices = 32;

enum class Judge : std::uint8_t {
    bots,    // They play the deal to its end.
    solver,  // They play until the choices have been made, and the solver's value is the score.
};

struct SimulationOptions {
    Seat seat = 0;
    std::vector<std::string> choices;  // As docs/conditions.md has them, such as "pass QS".
    std::optional<Pass> passing = {};  // By default the game's first if a choice needs it, or none.
    Level level = Level::easy;
    Judge judge = Judge::bots;
    std::uint64_t seed = 0;
};

// What one choice came to on one deal.
struct Trial {
    int score = 0;  // Of the seat, with any partner.
    bool was_made =
        true;        // False if a card was never played, a suit not all passed, or no bid made.
    int others = 0;  // The sum of the other sides' scores. The solver leaves out all these.
    bool takes_queen = false;
    bool slam = false;
    bool slam_against = false;
};

struct ChoiceResult {
    std::string choice;
    Estimate score;
    Estimate difference;                // Its score less that of the first choice, deal by deal.
    bool is_settled = false;            // Whether the deals tell the two apart.
    double made = 0;                    // The share of the deals.
    std::optional<double> others = {};  // The mean score of another seat, or pair.
    std::optional<Chances> chances = {};
};

struct SimulationResult {
    std::int64_t deals = 0;             // Those that were played, which are the first of the seed.
    std::vector<ChoiceResult> choices;  // Empty with fewer than two deals.
};

struct SimulationRun {
    std::int64_t deals = 10'000;
    int threads = 1;
    std::size_t memory_mb = default_memory_mb;
    Limits limits = {};
    std::function<void(const SimulationResult& so_far)> progress = {};  // On the calling thread.
};

class Simulation {
public:
    // Throws InvalidQuestion for a choice that cannot be read, or whose cards the seat may lack.
    Simulation(const Conditions& conditions, const SimulationOptions& options);

    // From the keys of the options, as text and numbers, but for the seed.
    static Simulation read(const Conditions& conditions, const Value& keys, std::uint64_t seed);

    // The result is the same on any number of threads. Cut short, it is that of fewer deals.
    SimulationResult run(const SimulationRun& how) const;

    // One deal of it, and a trial of each choice on that. Empty if a limit cuts in.
    State deal(std::uint64_t index) const;
    std::vector<Trial> trials(std::uint64_t index, Solver& solver, const Limits& limits = {}) const;

    // The question, as `heartless simulate --json` prints it; and the same with its result.
    Value question() const;
    Value to_value(const SimulationResult& result) const;

private:
    struct Parts;

    std::shared_ptr<const Parts> parts_;
};

}  // namespace heartless::api
