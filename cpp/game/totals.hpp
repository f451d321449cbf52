// A number for each seat: as a record has them, as the public API does, and as the core does.
#pragma once

#include <algorithm>
#include <string_view>
#include <vector>

#include "game/fields.hpp"
#include "game/scoring.hpp"

namespace heartless {

// Empty for null. `what` names the list in a message, and `each` one of its numbers.
inline std::vector<int> read_per_seat(const Value& value, int players, std::string_view what,
                                      std::string_view each, int least) {
    if (value.is_null()) return {};
    const auto* list = value.as<Value::List>();
    if (list == nullptr || std::ssize(*list) != players) {
        throw InvalidDeal(
            words(what, " needs one entry for each of ", players, " seats: ", shown(value)));
    }
    std::vector<int> numbers;
    for (const Value& number : *list) numbers.push_back(read_number(number, each, least));
    return numbers;
}

inline std::vector<int> read_totals(const Value& value, int players) {
    return read_per_seat(value, players, "totals", "a total", -large_number);
}

// Null if it is empty.
template <typename T>
Value list_if_any(const std::vector<T>& items) {
    return items.empty() ? Value() : Value(items);
}

// Empty for no numbers. There are none, or one for each seat.
inline std::optional<Scores> as_scores(const std::vector<int>& numbers) {
    if (numbers.empty()) return std::nullopt;
    Scores scores{};
    std::ranges::copy(numbers, scores.begin());
    return scores;
}

inline std::vector<int> per_seat(const std::optional<Scores>& scores, int players) {
    if (!scores) return {};
    return {scores->begin(), scores->begin() + players};
}

}  // namespace heartless
