// When a long call gives up, and whom it tells of its progress.
#pragma once

#include <concepts>
#include <functional>
#include <optional>
#include <utility>

namespace heartless {

// Empty for no limit.
using Seconds = std::optional<double>;

// A call that is cut short returns what it has found so far. It calls each function from the
// calling thread only.
struct Limits {
    Limits() = default;

    // Implicit, so that a number of seconds will do: `solver.solve(state, side, 2.5)`.
    template <std::convertible_to<Seconds> Time>
    Limits(Time time_limit) : seconds(time_limit) {}

    Limits(Seconds time_limit, std::function<bool()> must_stop)
        : seconds(time_limit), interrupted(std::move(must_stop)) {}

    Seconds seconds;

    // True stops the call. It is asked some tens of times a second.
    std::function<bool()> interrupted;

    // Told the proven bounds on a position's value as they close.
    std::function<void(int low, int high)> progress;

    // Likewise for the value after each legal card, which is given as a Move.
    std::function<void(int move, int low, int high)> move_progress;
};

namespace api {
using heartless::Limits, heartless::Seconds;
}

}  // namespace heartless
