// Counts, and draws uniformly from, the ways to share cards among places that refuse some, and that
// want their suits within certain lengths.
#pragma once

#include <cstdint>
#include <vector>

#include "game/allotment.hpp"

namespace heartless {

// What one place must hold.
struct Demand {
    Cards required = 0;
    Cards allowed = ~Cards{0};
    std::array<int, suit_count> shortest{};
    std::array<int, suit_count> longest{lane_width, lane_width, lane_width, lane_width};

    bool is_met_by(Cards hand) const;
    bool operator==(const Demand&) const = default;
};

using Demands = PerPlace<Demand>;

// Cards that the demands cannot tell apart are a group. In one step, a place takes some of a group:
// how many is drawn in proportion to the ways to finish from there, and which by a shuffle. So a
// rare deal takes no longer than a common one. Places that demand nothing take their cards as one,
// and share them out at the end.
class ShapedAllotment {
public:
    // `sizes` add up to the number of cards. Throws InvalidDeal if counting would take too long.
    ShapedAllotment(Cards cards, const Demands& demands, const PerPlace<int>& sizes);

    // Exact to a double's precision, and zero only if there is none.
    double ways() const { return ways_; }

    // There must be a way.
    PerPlace<Cards> draw(Random& random) const;

private:
    class Counter;

    struct Group {
        std::vector<Card> cards;
        std::vector<int> takers;  // The last has whatever the others leave.
    };

    // One way to take a step. Those of a step lie together, the likeliest first.
    struct Edge {
        std::uint32_t up_to;  // The greatest random number that picks it.
        std::uint32_t next;   // The first edge of the step that follows.
        std::uint8_t taken;
    };

    static constexpr int the_rest = place_count;  // As a taker: the places that demand nothing.

    PerPlace<int> sizes_of_the_rest_{};
    std::vector<Group> groups_;
    std::vector<Edge> edges_;
    std::uint32_t first_edge_ = 0;
    double ways_ = 0;
};

// The number of ways to share out cards with no demands.
double ways_to_share(const PerPlace<int>& sizes);

}  // namespace heartless
