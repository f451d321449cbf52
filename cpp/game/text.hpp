// Text for a person to read. All of it is UTF-8, and none depends on the locale.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "heartless/value.hpp"

namespace heartless {

using Texts = std::vector<std::string>;

// Unlike those of <cctype>, these know no locale. A byte beyond ASCII is part of a word.
constexpr bool is_digit(char letter) { return '0' <= letter && letter <= '9'; }
constexpr bool is_small(char letter) { return 'a' <= letter && letter <= 'z'; }
constexpr bool is_capital(char letter) { return 'A' <= letter && letter <= 'Z'; }
constexpr bool is_letter(char letter) { return is_small(letter) || is_capital(letter); }
constexpr bool is_in_a_word(char letter) {
    return is_letter(letter) || is_digit(letter) || letter == '_' || (letter & 0x80) != 0;
}
constexpr char capital_of(char letter) {
    return is_small(letter) ? static_cast<char>(letter - 'a' + 'A') : letter;
}

std::string_view trimmed(std::string_view text);  // Without the spaces around it.

// The parts between any of the `separators`, but for those that are empty.
std::vector<std::string_view> split(std::string_view text, std::string_view separators);

std::string joined(const Texts& parts, std::string_view separator);
std::string with_and(Texts parts);  // "a, b and c".
std::string capitalized(std::string text);

std::string with_commas(std::int64_t number);                     // "1,000".
std::string counted(std::int64_t number, std::string_view noun);  // "1 card", "1,000 deals".

// Both round as printf does. Only the first keeps the sign of a number that rounds to zero.
std::string with_decimals(double number, int decimals);
std::string with_one_decimal(double number);

// A chance, to the nearest whole percent.
int in_hundred(double chance);
std::string whole_percent(double chance);  // "27%".

// As JSON writes it, with a space after each comma and colon.
std::string json_text(const Value& value);

// What is not UTF-8 is read as a blot, U+FFFD.
std::u32string characters_of(std::string_view text);
std::string utf8_of(std::u32string_view characters);

// `text` with a blot for each character that would steer a terminal. Tabs become spaces, and line
// ends stay.
std::string harmless(std::string_view text);

}  // namespace heartless
