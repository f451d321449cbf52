// Keeping to the Limits of a long call.
#pragma once

#include <algorithm>
#include <chrono>
#include <cstdint>

#include "heartless/limits.hpp"

namespace heartless {

// Holds a search on the calling thread to its limits.
class Watch {
public:
    explicit Watch(const Limits& limits) : limits_(&limits) {}

    // Counts a node, and now and then looks at the clock. True once the search must stop.
    bool tick() {
        if (++nodes_ % nodes_between_looks == 0) look();
        return stopped_;
    }

    // Any thread may ask this.
    bool is_out_of_time() const { return limits_->seconds && elapsed() >= *limits_->seconds; }

    // Looks at the clock now. True once the search must stop.
    bool look() {
        if (is_out_of_time()) stopped_ = true;
        if (!stopped_ && limits_->interrupted && elapsed() >= next_poll_) {
            next_poll_ = elapsed() + seconds_between_polls;
            stopped_ = limits_->interrupted();
        }
        return stopped_;
    }

    // For one step of the work, without the reports. If that is interrupted, so is this.
    Limits what_is_left() {
        const Seconds all = limits_->seconds;
        return {all ? Seconds(std::max(*all - elapsed(), 0.0)) : all, [this] { return look(); }};
    }

    bool stopped() const { return stopped_; }
    std::uint64_t nodes() const { return nodes_; }

private:
    using Clock = std::chrono::steady_clock;
    static constexpr std::uint64_t nodes_between_looks = 1024;
    static constexpr double seconds_between_polls = 0.02;

    double elapsed() const { return std::chrono::duration<double>(Clock::now() - start_).count(); }

    const Limits* limits_;
    Clock::time_point start_ = Clock::now();
    double next_poll_ = seconds_between_polls;
    std::uint64_t nodes_ = 0;
    bool stopped_ = false;
};

}  // namespace heartless
