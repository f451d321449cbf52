// Fits the move-ordering network to samples, by stochastic gradient descent.
#pragma once

#include <array>
#include <span>
#include <vector>

#include "fit_ordering/sampler.hpp"

namespace heartless {

class Trainer {
public:
    Trainer();

    // One pass over the samples, in random order.
    void learn(std::span<const Sample> samples, float rate);

    // The weights, rounded to what the search uses.
    void round_into(Network& rounded) const;

private:
    using Row = std::array<float, hidden_size>;

    void learn(const Sample& sample, float rate);
    void nudge(Feature feature, const Row& gradient, float rate);

    std::vector<Row> rows_;
    std::vector<Row> squares_;  // Of all gradients so far, which scale the steps (AdaGrad).
    Random random_{2, 0};
};

}  // namespace heartless
