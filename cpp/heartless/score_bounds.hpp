// What `Rules::score_bounds` gives.
#pragma once

namespace heartless {

// No deal scores less than `least`, or more than `most`.
struct ScoreBounds {
    int least = 0;
    int most = 0;

    bool operator==(const ScoreBounds&) const = default;
};

}  // namespace heartless
