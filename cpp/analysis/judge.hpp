// The cost of a decision with all hands open, as the solver proves it.
#pragma once

#include <algorithm>
#include <map>
#include <optional>
#include <vector>

#include "analysis/agenda.hpp"
#include "analysis/turns.hpp"

namespace heartless::api::analysis {

// Fills in a decision that has been weighed. Its cost with open hands narrows with each `ask`.
// What it is given by reference must outlive it.
class Judge {
public:
    // `advice` is what `weigh` gave.
    Judge(Decision& decision, std::vector<Advice> advice, const State& deal, Solver& solver,
          Interruption& interruption);

    const Decision& decision() const { return *decision_; }

    // Searches some more, and says whether there is no more to learn.
    bool ask(double seconds);

private:
    bool solve_cards(double seconds);
    bool solve_in_turn(double seconds);
    std::optional<Cards> next_untried();

    Bounds learn(const Cards& moves, const Solution& found);
    std::optional<Bounds> value_of(const Cards& moves) const;
    Bounds open_cost() const;
    Cards best_proven() const;

    Decision* decision_;
    std::vector<Advice> advice_;  // Best first.
    const State* deal_;
    Solver* solver_;
    Interruption* interruption_;

    struct Tried {
        Cards moves;
        Bounds value;
    };

    // GCC 12 warns wrongly of the vector's own comparison.
    struct Order {
        bool operator()(const Cards& a, const Cards& b) const {
            return std::ranges::lexicographical_compare(a, b);
        }
    };

    std::vector<Tried> tried_;                    // In the order first tried.
    std::map<Cards, std::size_t, Order> places_;  // In `tried_`.

    // Passes and bids are solved one by one. `next_` is empty once all have been.
    std::optional<Cards> next_;
    EveryChoice others_;
};

}  // namespace heartless::api::analysis
