// Telling a user's own labels from keys that describe the deal, which may not be passed over.
#pragma once

#include <array>
#include <optional>
#include <string_view>

#include "heartless/state.hpp"

namespace heartless {

// What a State holds. Any other key of a record is a label.
inline constexpr auto state_keys = std::to_array<std::string_view>(
    {"version", "meta", "game", "options", "hands", "widow", "dealer", "capot", "side", "passing",
     "passes", "bids", "plays", "leader", "broken", "taken", "claimed_by"});

// These tell where a deal stood when it was written, which the next move makes untrue.
inline constexpr auto dated_labels =
    std::to_array<std::string_view>({"match", "scores", "turn", "legal"});

// Whether adding, dropping or changing a letter, or swapping two, turns one into the other.
bool is_slip_for(std::string_view a, std::string_view b);

// The key of a record that `word`, in small letters, may be a slip for.
std::optional<std::string_view> meant_key(std::string_view word);

// Whether a key that no record has seems to give a deal's cards, plays, passes or rules.
bool describes_deal(std::string_view key, const Value& value);

// The option of a deal that `key` names, unless its value shows it to be something else.
std::optional<std::string_view> option_named(std::string_view key, const Value& value);

// Throws InvalidDeal unless the label can be passed over without changing the deal.
void check_label(std::string_view key, const Value& value);

// Throws InvalidDeal if the label `turn` names another seat than the one whose turn it is.
void check_turn_label(const Value& record, const api::State& state);

// `record`, with those labels of the `older` one that stay true as a deal goes on.
Value with_labels_of(const Value& older, const Value& record);

// Every label is checked. `match` stays, for a match's own reader.
Value without_labels(const Value& record);

}  // namespace heartless
