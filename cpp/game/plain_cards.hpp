// Cards as people plainly write them.
//
// A card is a rank and a suit, either way round, in any letter case, with 10 for T and with or
// without suit symbols. Python's readers know many more forms, and none of them is guessed at here.
#pragma once

#include <optional>
#include <string_view>

#include "game/cards.hpp"
#include "heartless/rules.hpp"

namespace heartless {

// From text, or from a list of names or indexes. Null holds none.
api::Cards plain_cards(const Value& given);

// "spades", "spade", "S" or "♠".
std::optional<Suit> suit_named(std::string_view name);

}  // namespace heartless
