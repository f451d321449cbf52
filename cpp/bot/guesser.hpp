// Deals that fit a view, with a leaning to those in which the others' cards make sense.
#pragma once

#include "bot/policy.hpp"
#include "bot/sampler.hpp"

namespace heartless::bot {

class Guesser {
public:
    // Keeps references to both.
    Guesser(const View& view, const Policy& policy);

    // The view's table, with the other hands empty.
    const Table& table() const { return table_; }

    // One of a few uniform deals, picked by how likely the policy was to play them as the others
    // did. So few keep the guess near to uniform, which is safe against players of other styles.
    Table guess(Random& random) const;

private:
    double likelihood(const Position& deal) const;

    const View* view_;
    const Policy* policy_;
    Sampler sampler_;
    Table start_;
    Table table_;
    std::vector<Card> plays_;
};

}  // namespace heartless::bot
