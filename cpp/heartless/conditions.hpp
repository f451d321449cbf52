// Deals that fit a description, each as likely as any other. Link heartless::game.
//
//     const Conditions guarded(rules, Value::Object{{"S", "Qxx.*.*.*"}, {"W", "hearts>=5"}});
//     State state = guarded.deal(seed, index);
#pragma once

#include <cstdint>
#include <memory>
#include <optional>

#include "heartless/state.hpp"

namespace heartless {
class Conditions;
}

namespace heartless::api {

// Making one counts the deals, and each is then quick. It never changes, copies are cheap, and any
// number of threads may use one.
class Conditions {
public:
    // `given` maps seats, and "widow", to their conditions (docs/conditions.md); null has none.
    // With `cards_each` the deals are endings, of cards drawn from the whole pack.
    // Throws InvalidDeal, with the clause that cannot be read.
    Conditions(const Rules& rules, const Value& given, std::optional<int> cards_each = {});

    // The same, from a `cards_each` that may be null, or no number.
    static Conditions read(const Rules& rules, const Value& given, const Value& cards_each);

    // With no moves of its own, it is never left empty.
    Conditions(const Conditions&) = default;
    Conditions& operator=(const Conditions&) = default;

    const Rules& rules() const { return rules_; }
    Value given() const;  // By the seats' numbers. Null if there are no conditions.
    std::optional<int> cards_each() const;  // Empty for full deals.

    // The exact share of all deals that meet them.
    double probability() const;

    // With no conditions, it is the deal of `State::random`. In an ending the eldest leads, and
    // hearts are broken. If no deal meets them, this throws InvalidDeal with the clause at fault.
    State deal(std::uint64_t seed, std::uint64_t index = 0, const Start& start = {}) const;

    // For the library's own use.
    const std::shared_ptr<const heartless::Conditions>& core() const { return core_; }

private:
    Rules rules_;
    std::shared_ptr<const heartless::Conditions> core_;
};

}  // namespace heartless::api
