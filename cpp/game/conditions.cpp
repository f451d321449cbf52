#include "game/conditions.hpp"

#include <algorithm>

#include "game/api.hpp"
#include "game/fields.hpp"
#include "heartless/conditions.hpp"

namespace heartless {

Conditions::Conditions(Rules rules, std::vector<Clause> clauses, int cards_each)
    : rules_(std::move(rules)), clauses_(std::move(clauses)) {
    std::fill_n(sizes_.begin(), rules_.players, cards_each);
    sizes_[widow_place] = count(rules_.pack) - rules_.players * cards_each;
    if (are_endings() && std::ranges::count(clauses_, widow_place, &Clause::place) > 0)
        throw InvalidDeal("a random ending has no widow, so it can have no conditions on one");
    allotment_ = allotment_for(clauses_);
}

std::optional<ShapedAllotment> Conditions::allotment_for(Clauses clauses) const {
    ShapedAllotment allotment(rules_.pack, demands_of(clauses), sizes_);
    return allotment.ways() > 0 ? std::optional(std::move(allotment)) : std::nullopt;
}

bool Conditions::can_be_met(Clauses clauses) const { return allotment_for(clauses).has_value(); }

double Conditions::probability() const {
    return allotment_ ? std::min(allotment_->ways() / ways_to_share(sizes_), 1.0) : 0;
}

void Conditions::check_can_be_met() const {
    if (!allotment_)
        refuse_clauses(clauses_, rules_, "", [this](Clauses some) { return can_be_met(some); });
}

bool Conditions::always_deal(Seat seat, Card card) const {
    std::vector<Clause> without = clauses_;
    without.push_back({seat, "", {.allowed = ~bit(card)}});
    return !can_be_met(without);
}

Deal Conditions::deal(std::uint64_t seed, std::uint64_t index) const {
    if (are_plain() || !allotment_) return random_deal(rules_, seed, index);
    Random random(seed, index);
    const PerPlace<Cards> shares = allotment_->draw(random);
    Deal dealt{{}, are_endings() ? 0 : shares[widow_place]};
    std::copy_n(shares.begin(), max_players, dealt.hands.begin());
    return dealt;
}

namespace api {

Conditions::Conditions(const Rules& rules, const Value& given, std::optional<int> cards_each)
    : rules_(rules),
      core_(std::make_shared<const heartless::Conditions>(
          rules.core(), read_clauses(given, rules.core()),
          read_number(cards_each.value_or(rules.hand_size()), "cards_each", 1,
                      rules.hand_size()))) {}

Conditions Conditions::read(const Rules& rules, const Value& given, const Value& cards_each) {
    if (cards_each.is_null()) return {rules, given};
    return {rules, given, read_number(cards_each, "cards_each", 1, rules.hand_size())};
}

Value Conditions::given() const { return write_clauses(core_->clauses()); }

std::optional<int> Conditions::cards_each() const {
    return core_->are_endings() ? std::optional(core_->cards_each()) : std::nullopt;
}

double Conditions::probability() const { return core_->probability(); }

State Conditions::deal(std::uint64_t seed, std::uint64_t index, const Start& start) const {
    core_->check_can_be_met();
    return started(rules_, core_->deal(seed, index), start, core_->are_endings());
}

}  // namespace api
}  // namespace heartless
