// Signs that a piece of text, in a form that nothing here reads, is about a deal.
#pragma once

#include <string>
#include <string_view>

#include "heartless/value.hpp"

namespace heartless {

// Enough of a value to judge it by: text as it is, and anything else much as JSON has it.
std::string beginning_of(const Value& value);

// A run of cards with nothing between them counts once, and so does a dotted hand.
int mentions_of_cards(std::string_view text);

int mentions_of_numbers(std::string_view text);

// That of a pass, in full or by its initial.
bool mentions_a_direction(std::string_view text);

// Whether it is just points of the compass, and not clockwise from North.
bool lists_seats_out_of_order(std::string_view text);

}  // namespace heartless
