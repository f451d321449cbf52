// One deal of a simulation, played once under each choice.
#pragma once

#include <memory>
#include <vector>

#include "arena/orders.hpp"
#include "arena/row_bot.hpp"
#include "heartless/simulation.hpp"

namespace heartless {

// Any number of threads may use one at once.
class Trials {
public:
    // Throws InvalidQuestion.
    Trials(const api::Conditions& conditions, const api::SimulationOptions& options);
    Trials(const Trials&) = delete;
    Trials& operator=(const Trials&) = delete;

    const api::Start& start() const { return start_; }

    // One for each choice. Empty if it is stopped. `solver` is null unless it is the judge.
    std::vector<api::Trial> on_deal(std::uint64_t index, api::Solver* solver,
                                    const MustStop& must_stop) const;

private:
    // The seat's own bot passes under rules that bar the cards that it is to keep.
    struct Choice {
        Choice(Orders given, Rules rules, const api::Bot& player);

        Orders orders;
        Rules rules_of_pass;
        RowBot passer;
    };

    void check_passes(const Orders& orders) const;
    void check_for_the_solver(const Orders& orders) const;
    std::optional<api::Trial> play(const Choice& choice, Story story, std::uint64_t luck,
                                   api::Solver* solver, const MustStop& must_stop) const;
    bool solver_takes_over(const Row& row, bool& has_had_its_turn) const;
    api::Trial scored(const Position& end) const;

    api::Conditions conditions_;
    const Rules* rules_;
    Seat seat_;
    std::uint64_t seed_;
    RowBot bots_;
    api::Start start_;
    std::shared_ptr<const Procedure> procedure_;
    std::vector<std::unique_ptr<const Choice>> choices_;
    Cards any_led_ = 0;  // By any choice.
    Cards any_played_ = 0;
};

}  // namespace heartless
