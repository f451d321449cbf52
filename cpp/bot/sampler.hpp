// Deals that fit a view, each as likely as any other.
#pragma once

#include <vector>

#include "bot/allotment.hpp"
#include "bot/view.hpp"

namespace heartless::bot {

class Sampler {
public:
    // Keeps a reference to `view`. Throws InvalidDeal if no deal fits it.
    explicit Sampler(const View& view);

    // The view's position, with the unseen cards in place.
    Position position(Random& random) const;

    // The same with a history, in which the passes that the seat did not see are drawn too.
    // Throws IllegalMove if the seat's own plays break a rule.
    State state(Random& random) const;

private:
    PerPlace<Cards> draw(Random& random) const;
    void add_case(PerPlace<Cards> allowed, Cards in_widow, Cards with_leader);

    const View* view_;
    PerPlace<int> sizes_{};
    std::vector<Allotment> cases_;  // One for each club that may be the lowest dealt.
    double ways_ = 0;
};

}  // namespace heartless::bot
