// Deals that fit a view, each as likely as any other.
#pragma once

#include <functional>
#include <variant>
#include <vector>

#include "game/allotment.hpp"
#include "game/view.hpp"

namespace heartless {

class Sampler {
public:
    // Keeps a reference to `view`. Throws InvalidDeal if no deal fits it.
    explicit Sampler(const View& view);

    // The deals in which one club is the lowest dealt.
    struct Case {
        PerPlace<Cards> allowed;
        std::variant<Allotment, ShapedAllotment> allotment;  // The second is for suspicions.

        double ways() const {
            return std::visit([](const auto& own) { return own.ways(); }, allotment);
        }
        PerPlace<Cards> draw(Random& random) const {
            return std::visit([&](const auto& own) { return own.draw(random); }, allotment);
        }
    };

    double ways() const { return ways_; }
    const Case& draw_case(Random& random) const;

    // The unseen cards of each place.
    PerPlace<Cards> draw(Random& random) const;

    // Gives `visit` those of every deal that fits, until it returns false.
    void each_deal(const std::function<bool(const PerPlace<Cards>&)>& visit) const;

    // The view's position, with the unseen cards in place. What the seat does not know of the
    // finished tricks is drawn.
    Position position_with(const PerPlace<Cards>& shares, Random& random) const;

    // A deal with a history, in which the passes that the seat did not see are drawn too; or for a
    // remembered position, an ending.
    // Throws IllegalMove if the seat's own plays break a rule.
    State state(Random& random) const;

private:
    Case case_of(const PerPlace<Cards>& allowed) const;
    void add_case(PerPlace<Cards> allowed, Cards in_widow, Cards with_leader);

    const View* view_;
    PerPlace<int> sizes_{};
    std::vector<Case> cases_;
    double ways_ = 0;
};

// Throws InvalidDeal if `Sampler::state` would be an ending that lacks something the scores need.
void check_samples_score_alike(const View& view);

}  // namespace heartless
