// Conditions on hands, such as "Qxx.*.*.*, hearts>=5", as docs/conditions.md describes them.
#pragma once

#include <functional>
#include <span>
#include <string>
#include <vector>

#include "game/rules.hpp"
#include "game/shaped_allotment.hpp"
#include "heartless/value.hpp"

namespace heartless {

struct Clause {
    int place = 0;
    std::string text;
    Demand demand = {};
};

using Clauses = std::span<const Clause>;

// `given` maps seats, and "widow", to their clauses. Null has none. Throws InvalidDeal, with the
// clause that cannot be read.
std::vector<Clause> read_clauses(const Value& given, const Rules& rules);

// In a form that reads back as the same, by the seats' numbers. Null if there are none.
Value write_clauses(Clauses clauses);

// "South: Qxx.*.*.*; West: not AH".
std::string clauses_in_words(Clauses clauses, int players);

Demands demands_of(Clauses clauses);

// No deal meets all the clauses. Throws InvalidDeal, with the first that cannot be met and the
// fewest before it that stand in its way. `where` says which deals are meant, as in " that fits".
[[noreturn]] void refuse_clauses(Clauses clauses, const Rules& rules, std::string_view where,
                                 const std::function<bool(Clauses)>& can_be_met);

}  // namespace heartless
