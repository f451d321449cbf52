// Sharing one time limit among several questions to the solver, and keeping what each proves.
#pragma once

#include <algorithm>
#include <functional>
#include <limits>
#include <list>
#include <string>
#include <utility>

#include "heartless/analysis.hpp"

namespace heartless::api::analysis {

// Time is shared out by arithmetic, so here "no limit" is a number of seconds too.
inline constexpr double forever = std::numeric_limits<double>::infinity();

double steady_seconds();

class Deadline {
public:
    explicit Deadline(double seconds) : end_(steady_seconds() + seconds) {}

    double left() const { return std::max(end_ - steady_seconds(), 0.0); }

private:
    double end_;
};

// Once the caller has said to stop, it is not asked again, and every later search ends at once.
class Interruption {
public:
    explicit Interruption(std::function<bool()> is_wanted) : is_wanted_(std::move(is_wanted)) {}

    bool has_come() { return has_come_ = has_come_ || (is_wanted_ && is_wanted_()); }

    // For a search that ends with this, or after `seconds`.
    Limits limits(double seconds);

private:
    std::function<bool()> is_wanted_;
    bool has_come_ = false;
};

struct Question {
    std::string label;

    // Keeps what it learns in the time, and says whether that settles it.
    std::function<bool(double seconds)> ask;
};

using Agenda = std::list<Question>;

// Told the label of the next question. False ends the work.
using Announce = std::function<bool(const std::string& label)>;

// Asks in rounds, until no question is left open or the time is up. Asking may add questions.
//
// A round gives each open question an equal share of the time that is left, so a hard one cannot
// starve the rest. What the quick ones do not use goes to the next round, where the transposition
// table lets a search pick up much of what it had done.
void work_through(Agenda& open, double seconds, const Announce& announce,
                  const std::function<double()>& clock = steady_seconds);

// Adds the bounds that a search has proven to those `known`.
template <typename Found>
Bounds narrow(std::optional<Bounds>& known, const Found& found) {
    const Bounds before = known.value_or(Bounds{found.low, found.high});
    return known.emplace(
        Bounds{std::max(before.low, found.low), std::min(before.high, found.high)});
}

inline bool is_settled(const std::optional<Bounds>& bounds) { return bounds && bounds->value(); }

}  // namespace heartless::api::analysis
