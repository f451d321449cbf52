// The cards of a position as a player remembers them, with an x for a small one.
#pragma once

#include <string>
#include <utility>
#include <vector>

#include "heartless/rules.hpp"

namespace heartless {

// A place, such as "hand", "trick" or "gone", and the names of its cards, such as "QS" or "xS".
using NamedCards = std::pair<std::string, std::vector<std::string>>;

// The cards of each place. An x is the lowest of its suit that is in no place, and the places
// choose in the order given. Throws InvalidDeal.
std::vector<api::Cards> with_small_cards(const api::Rules& rules, std::vector<NamedCards> places);

}  // namespace heartless
