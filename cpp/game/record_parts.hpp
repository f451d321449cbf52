// What the records of a deal, a view and a match have in common. All throw InvalidDeal.
#pragma once

#include <optional>
#include <vector>

#include "game/fields.hpp"
#include "game/logs.hpp"
#include "game/state.hpp"
#include "heartless/state.hpp"

namespace heartless {

inline constexpr int record_version = 1;

// That it is an object, of a version that this release reads.
void check_version(const Value& record);

// That it has no key but those `known`. `whose` is as in "a view's record".
void check_keys(const Value& record, Names known, std::string_view whose);

// The game and options as the record states them.
api::Rules stated_rules(const Value& record);

// The rules of a deal's record, for as many players as it has hands.
api::Rules rules_of_record(const Value& record);

// For a record without hands: the rules for each number of players that its plays may be of.
std::vector<api::Rules> tables_of_log(const Value& record);

std::optional<Seat> seat_in(const Value& record, std::string_view key, int players);

// The record's dealer, or the one that its leader implies, or else the last seat.
Seat dealer_in(const Value& record, const Rules& rules, bool is_ending);

// The key `taken`, which is null if no seat has taken a card.
PerSeat<Cards> taken_in(const Value& record, const Rules& rules);
Value write_taken(const Rules& rules, const PerSeat<Cards>& taken);

// From the keys `leader`, `broken` and `taken`.
Ending ending_in(const Value& record, const Rules& rules);

// The pass that a `passing` key names, with its size: none for null or false, and the first of a
// match for true. Throws InvalidRules.
Pass read_passing(const Value& passing, const Rules& rules);

// A `passes` key. `with_sizes` is for a pass with no name, whose unfinished parts say what is owed.
std::vector<api::PassedCards> read_passes(const Value& passes, int players);
Value::List write_passes(const std::vector<api::PassedCards>& passes, bool with_sizes);

// Their names, or null for no cards.
Value text_if_any(const api::Cards& cards);

// The members that are not null.
Value without_blanks(Value::Object members);

}  // namespace heartless
