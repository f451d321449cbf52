#include "batch/dealing.hpp"

#include "game/record_parts.hpp"

namespace heartless {
namespace {

std::vector<Pass> read_cycle(const Value& passing, const Rules& rules) {
    const auto* steps = passing.as<Value::List>();
    if (steps == nullptr) return {read_passing(passing, rules)};
    std::vector<Pass> cycle;
    for (const Value& step : *steps) cycle.push_back(read_passing(step, rules));
    return cycle;
}

}  // namespace

Dealing read_dealing(const Rules& rules, const Value& dealer, const Value& passing,
                     const Value& bidding, const Value& auto_reset, const Value& rotate_dealer,
                     const Value& match, const Value& given) {
    Dealing dealing;
    dealing.match = read_flag(match, "match");
    dealing.dealer = read_seat_if_any(dealer, rules.players, "dealer").value_or(rules.players - 1);
    dealing.passing =
        dealing.match && passing.is_null() ? rules.passing : read_cycle(passing, rules);
    dealing.bidding = read_flag(bidding, "bidding") || (dealing.match && rules.capot_bids);
    dealing.auto_reset = read_flag(auto_reset, "auto_reset");
    dealing.rotate_dealer = read_flag(rotate_dealer, "rotate_dealer");
    if (std::vector<Clause> clauses = read_clauses(given, rules); !clauses.empty())
        dealing.conditions =
            std::make_shared<const Conditions>(rules, std::move(clauses), rules.hand_size);
    return dealing;
}

Value write_dealing(const Dealing& dealing) {
    Value::List passing;
    for (const Pass pass : dealing.passing) passing.emplace_back(api::name_of(pass));
    Value options = Value::Object{
        {"dealer", dealing.dealer},
        {"passing", std::move(passing)},
        {"bidding", dealing.bidding},
        {"auto_reset", dealing.auto_reset},
        {"rotate_dealer", dealing.rotate_dealer},
        {"match", dealing.match},
    };
    return dealing.conditions ? options.set("given", write_clauses(dealing.conditions->clauses()))
                              : options;
}

}  // namespace heartless
