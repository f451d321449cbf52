// Seeded deals that meet conditions.
#pragma once

#include <optional>
#include <vector>

#include "game/clauses.hpp"
#include "game/deal.hpp"

namespace heartless {

class Conditions {
public:
    // Hands of fewer than `rules.hand_size` cards are an ending's, which has no widow.
    Conditions(Rules rules, std::vector<Clause> clauses, int cards_each);

    const Rules& rules() const { return rules_; }
    Clauses clauses() const { return clauses_; }
    int cards_each() const { return sizes_[0]; }
    bool are_endings() const { return cards_each() < rules_.hand_size; }

    // Whether they are the seed's usual deals.
    bool are_plain() const { return clauses_.empty() && !are_endings(); }

    double probability() const;

    // Throws InvalidDeal unless some deal meets them.
    void check_can_be_met() const;

    // Whether `seat` has `card` in every deal that does.
    bool always_deal(Seat seat, Card card) const;

    // There must be one.
    Deal deal(std::uint64_t seed, std::uint64_t index) const;

private:
    std::optional<ShapedAllotment> allotment_for(Clauses clauses) const;
    bool can_be_met(Clauses clauses) const;

    Rules rules_;
    std::vector<Clause> clauses_;
    PerPlace<int> sizes_{};  // The widow's place also has the cards that an ending leaves out.
    std::optional<ShapedAllotment> allotment_;
};

}  // namespace heartless
