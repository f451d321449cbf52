// Names as people spell them: which one was meant, and how to show what was given.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "heartless/value.hpp"

namespace heartless {

using Names = std::span<const std::string_view>;

// `value` for a message: quoted, cut short if it is long, and with control characters escaped.
std::string shown(const Value& value);

// What is left of a name without its letter case, spaces, hyphens and underscores.
std::string name_key(std::string_view name);

// `text` in small letters, without the spaces around it.
std::string plain(std::string_view text);

// In capitals, with letters for suit symbols, T for 10, and ? for anything else beyond ASCII. A
// small x stays, since it means any low card and not the Joker.
std::string in_card_letters(std::string_view text);

// The place among `known` of the name that has the same key. Empty if `name` is no text.
std::optional<std::size_t> place_of(const Value& name, Names known);

// The one of `known` that `name` may be a slip for.
std::optional<std::string_view> close_match(const Value& name, Names known);

// The end of a message about an unknown name: "did you mean 'x'?", or "choose from x, y".
std::string hint(const Value& name, Names known);

std::string with_commas(Names names);

}  // namespace heartless
