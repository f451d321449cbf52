// Rollouts go to the plans that may still be best (a racing algorithm). Each plan is a *runner*.
// All are tried on the same deals, and one is dropped once more deals are unlikely to bring it
// ahead by much.
#pragma once

#include <cstddef>
#include <span>
#include <vector>

namespace heartless::bot {

// A loss that is not known for sure.
struct Guess {
    double mean;
    double variance;
};

class Race {
public:
    // `priors` are the runners' losses before any is tried. A few deals may all miss the disaster
    // that sets two runners apart, and so show no variance. Every estimate therefore counts one
    // imagined deal in which they differ by `unseen_gap`.
    Race(std::vector<Guess> priors, double unseen_gap);

    // The runners that are still in, in their first order.
    std::span<const std::size_t> running() const { return running_; }

    // One deal's loss for each runner. Only those still in are read.
    void record(std::span<const double> losses);

    // Drops each runner from which `deals_left` more deals are expected to gain less than `worth`.
    void thin(double deals_left, double worth);

    template <typename IsOut>
    void drop_if(const IsOut& is_out) {
        std::erase_if(running_, is_out);
    }

    std::size_t leader() const;

    // By the deals alone: a mean loss, and the standard error of the difference between two.
    double mean(std::size_t runner) const { return sums_[runner] / deals_; }
    double error(std::size_t runner, std::size_t rival) const;

private:
    // How far `runner` is behind `rival`. The prior counts for more the noisier the deals are.
    Guess gap(std::size_t runner, std::size_t rival) const;

    double scatter(std::size_t runner, std::size_t rival) const;
    double noise(std::size_t runner, std::size_t rival) const;

    std::vector<Guess> priors_;
    double unseen_gap_;
    std::vector<std::size_t> running_;
    double deals_ = 0;
    std::vector<double> sums_;
    std::vector<double> products_;  // For each pair of runners.
};

}  // namespace heartless::bot
