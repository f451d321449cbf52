#include "game/text.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <iomanip>
#include <locale>
#include <sstream>

#include "game/words.hpp"

namespace heartless {
namespace {

constexpr char32_t blot = 0xFFFD;
constexpr std::size_t tab_width = 8;

// The least character that UTF-8 writes with 0, 1, 2 and 3 bytes after the first.
constexpr std::array<char32_t, 4> least_with_tail{0, 0x80, 0x800, 0x10000};

template <typename... Parts>
std::string streamed(const Parts&... parts) {
    std::ostringstream stream;
    stream.imbue(std::locale::classic());
    (stream << ... << parts);
    return stream.str();
}

std::string json_string(std::string_view text) {
    constexpr std::string_view escaped = "\"\\\b\f\n\r\t";
    constexpr std::string_view letters = "\"\\bfnrt";
    std::string quoted = "\"";
    for (const char byte : text) {
        if (const std::size_t place = escaped.find(byte); place != std::string_view::npos) {
            quoted += {'\\', letters[place]};
        } else if (static_cast<unsigned char>(byte) < ' ') {
            quoted += streamed("\\u", std::hex, std::setfill('0'), std::setw(4), int{byte});
        } else {
            quoted += byte;
        }
    }
    return quoted + "\"";
}

// Fifteen digits give most numbers as they were typed, and seventeen give any exactly.
std::string json_number(double number) {
    std::string text = streamed(std::setprecision(15), number);
    std::istringstream stream(text);
    stream.imbue(std::locale::classic());
    if (double read = 0; !(stream >> read) || read != number)
        text = streamed(std::setprecision(17), number);
    return text.find_first_not_of("-0123456789") == std::string::npos ? text + ".0" : text;
}

// Takes the first character off `text`, which is not empty.
char32_t take_character(std::string_view& text) {
    const auto take_byte = [&] {
        const auto byte = static_cast<unsigned char>(text.front());
        text.remove_prefix(1);
        return byte;
    };
    const unsigned char first = take_byte();
    const int size = std::countl_one(first);
    if (size == 0) return first;
    if (size == 1 || size > 4) return blot;
    char32_t character = first & (0x7F >> size);
    for (int taken = 1; taken < size; ++taken) {
        if (text.empty() || (text.front() & 0xC0) != 0x80) return blot;
        character = (character << 6) | (take_byte() & 0x3F);
    }
    const bool is_surrogate = 0xD800 <= character && character <= 0xDFFF;
    return character < least_with_tail[size - 1] || character > 0x10FFFF || is_surrogate
               ? blot
               : character;
}

// The controls, and what turns the direction of the text that follows.
bool steers_a_terminal(char32_t character) {
    constexpr std::array<char32_t, 7> turns{0x202A, 0x202B, 0x202D, 0x202E, 0x2066, 0x2067, 0x2068};
    return character < ' ' || (0x7F <= character && character <= 0x9F) ||
           std::ranges::count(turns, character) != 0;
}

}  // namespace

std::string_view trimmed(std::string_view text) {
    constexpr std::string_view spaces = " \t\n\v\f\r";
    text.remove_prefix(std::min(text.find_first_not_of(spaces), text.size()));
    return text.substr(0, text.find_last_not_of(spaces) + 1);
}

std::vector<std::string_view> split(std::string_view text, std::string_view separators) {
    std::vector<std::string_view> parts;
    while (!text.empty()) {
        const std::string_view part = text.substr(0, text.find_first_of(separators));
        if (!part.empty()) parts.push_back(part);
        text.remove_prefix(std::max<std::size_t>(part.size(), 1));
    }
    return parts;
}

std::string joined(const Texts& parts, std::string_view separator) {
    std::string text;
    for (const std::string& part : parts)
        text += words(&part == parts.data() ? "" : separator, part);
    return text;
}

std::string with_and(Texts parts) {
    if (parts.size() < 2) return joined(parts, "");
    const std::string last = std::move(parts.back());
    parts.pop_back();
    return words(joined(parts, ", "), " and ", last);
}

std::string capitalized(std::string text) {
    if (!text.empty()) text[0] = capital_of(text[0]);
    return text;
}

std::string with_commas(std::int64_t number) {
    std::string digits = std::to_string(number);
    for (auto end = std::ssize(digits) - 3; end > (number < 0 ? 1 : 0); end -= 3) {
        digits.insert(end, 1, ',');
    }
    return digits;
}

std::string counted(std::int64_t number, std::string_view noun) {
    return words(with_commas(number), " ", noun, number == 1 ? "" : "s");
}

std::string with_decimals(double number, int decimals) {
    if (std::isnan(number)) return "nan";  // Libraries differ in how they write it.
    return streamed(std::fixed, std::setprecision(decimals), number);
}

int in_hundred(double chance) { return static_cast<int>(std::nearbyint(100 * chance)); }

std::string whole_percent(double chance) { return std::to_string(in_hundred(chance)) + "%"; }

std::string with_one_decimal(double number) {
    const std::string text = with_decimals(number, 1);
    return text == "-0.0" ? "0.0" : text;
}

std::string json_text(const Value& value) {
    Texts parts;
    if (const auto* items = value.as<Value::List>()) {
        for (const Value& item : *items) parts.push_back(json_text(item));
        return words("[", joined(parts, ", "), "]");
    }
    if (const auto* members = value.as<Value::Object>()) {
        for (const auto& [key, member] : *members) {
            parts.push_back(words(json_string(key), ": ", json_text(member)));
        }
        return words("{", joined(parts, ", "), "}");
    }
    if (const auto* number = value.as<double>()) return json_number(*number);
    if (const auto* number = value.as<std::int64_t>()) return std::to_string(*number);
    if (const auto* flag = value.as<bool>()) return *flag ? "true" : "false";
    if (const auto* text = value.as<std::string>()) return json_string(*text);
    const auto* foreign = value.as<Value::Foreign>();
    return foreign != nullptr ? foreign->description : "null";
}

std::u32string characters_of(std::string_view text) {
    std::u32string characters;
    while (!text.empty()) characters += take_character(text);
    return characters;
}

std::string utf8_of(std::u32string_view characters) {
    constexpr std::array<char32_t, 4> first_bits{0, 0xC0, 0xE0, 0xF0};
    std::string text;
    for (const char32_t character : characters) {
        int tail = 3;
        while (character < least_with_tail[tail]) --tail;
        text += static_cast<char>(first_bits[tail] | (character >> (6 * tail)));
        while (tail-- > 0) text += static_cast<char>(0x80 | ((character >> (6 * tail)) & 0x3F));
    }
    return text;
}

std::string harmless(std::string_view text) {
    std::u32string safe;
    std::size_t line_start = 0;
    for (const char32_t character : characters_of(text)) {
        if (character == '\t') {
            safe.append(tab_width - (safe.size() - line_start) % tab_width, ' ');
        } else {
            safe += character != '\n' && steers_a_terminal(character) ? blot : character;
        }
        if (character == '\n') line_start = safe.size();
    }
    return utf8_of(safe);
}

}  // namespace heartless
