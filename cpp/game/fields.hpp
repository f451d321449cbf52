// Reading the fields of a record, and saying where one is wrong.
//
// Each reader takes `what`, the field's name in a message, and throws a `Fault`.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "game/seats.hpp"
#include "game/spelling.hpp"
#include "game/words.hpp"
#include "heartless/rules.hpp"

namespace heartless {

// Any number that means something here is far smaller, and an int holds the sum of two.
inline constexpr int large_number = 1'000'000'000;

// The seat that "S" or "south" names.
std::optional<Seat> compass_point(const Value& value);

// The seat that a number, "2", "seat 2", "S" or "south" names at a table of any size.
std::optional<std::int64_t> seat_number(const Value& value);

// The same at this table. Only one of four has the points of the compass.
std::optional<Seat> seat_named(const Value& value, int players);
std::string not_a_seat(const Value& value, int players, std::string_view what);

template <typename Fault = InvalidDeal>
Seat read_seat(const Value& value, int players, std::string_view what) {
    if (const std::optional<Seat> seat = seat_named(value, players)) return *seat;
    throw Fault(not_a_seat(value, players, what),
                std::same_as<Fault, IllegalMove> ? "not-a-seat" : nullptr);
}

// Empty for null.
inline std::optional<Seat> read_seat_if_any(const Value& value, int players,
                                            std::string_view what) {
    return value.is_null() ? std::nullopt : std::optional(read_seat(value, players, what));
}

template <typename Fault = InvalidDeal>
int read_number(const Value& value, std::string_view what, int least, int most = large_number) {
    const auto* number = value.as<std::int64_t>();
    if (number != nullptr && least <= *number && *number <= most) return static_cast<int>(*number);
    throw Fault(
        words(what, " must be a whole number from ", least, " to ", most, ", not ", shown(value)));
}

template <typename Fault = InvalidDeal>
bool read_flag(const Value& value, std::string_view what) {
    if (const auto* flag = value.as<bool>()) return *flag;
    throw Fault(words(what, " must be true or false, not ", shown(value)));
}

// A list of seats, with at least one and none twice. Throws InvalidDeal.
api::Side read_side(const Value& value, int players, std::string_view what);

// The place among `choices` of the one that `value` spells. Throws InvalidRules.
std::size_t read_choice(const Value& value, Names choices, std::string_view what);

// Within a handler: throws the Error again with another message, and the same class and code.
[[noreturn]] void reword(const std::string& message);

// Whether `attempt()` throws no Error.
template <typename Attempt>
bool succeeds(const Attempt& attempt) {
    try {
        attempt();
        return true;
    } catch (const Error&) {
        return false;
    }
}

// Returns `read()`, and puts `place` in front of its errors, which become a `Fault`. An illegal
// move stays one, and the code is kept.
template <typename Fault = InvalidDeal, typename Read>
decltype(auto) at(std::string_view place, const Read& read) {
    try {
        return read();
    } catch (const IllegalMove& error) {
        throw IllegalMove(words(place, ": ", error.what()), error.code);
    } catch (const Error& error) {
        throw Fault(words(place, ": ", error.what()), error.code);
    }
}

// The cards of text that `cards_named` reads, in the order written. Null holds none.
api::Cards read_cards(const Value& value);

// The same as a set, which has no bid and no card twice. Its errors are InvalidDeal, at `place`.
Moves read_card_set(const Value& value, std::string_view place);

}  // namespace heartless
