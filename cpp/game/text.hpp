// Text for a person to read. All of it is UTF-8, and none depends on the locale.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "heartless/value.hpp"

namespace heartless {

using Texts = std::vector<std::string>;

std::string joined(const Texts& parts, std::string_view separator);
std::string with_and(Texts parts);  // "a, b and c".
std::string capitalized(std::string text);

std::string with_commas(std::int64_t number);                     // "1,000".
std::string counted(std::int64_t number, std::string_view noun);  // "1 card", "1,000 deals".

// Both round as printf does. Only the first keeps the sign of a number that rounds to zero.
std::string with_decimals(double number, int decimals);
std::string with_one_decimal(double number);

// As JSON writes it, with a space after each comma and colon.
std::string json_text(const Value& value);

// What is not UTF-8 is read as a blot, U+FFFD.
std::u32string characters_of(std::string_view text);
std::string utf8_of(std::u32string_view characters);

// `text` with a blot for each character that would steer a terminal. Tabs become spaces, and line
// ends stay.
std::string harmless(std::string_view text);

}  // namespace heartless
