#include "analysis/notes.hpp"

#include <algorithm>

#include "game/fields.hpp"

namespace heartless::api::analysis {
namespace {

constexpr std::size_t longest_name = 40;

// As Unicode has them. Once a text is harmless, it holds no other blank.
constexpr std::u32string_view line_ends = U"\n\v\f\r\x1c\x1d\x1e\x85\u2028\u2029";
constexpr std::u32string_view blanks =
    U" \n\u00a0\u1680\u2000\u2001\u2002\u2003\u2004\u2005\u2006\u2007\u2008\u2009\u200a\u202f"
    U"\u205f\u3000";

std::string as_text(const Value& value) {
    if (value.is_null()) return "";
    const auto* text = value.as<std::string>();
    std::u32string lines;
    char32_t last = 0;
    for (const char32_t each : characters_of(text != nullptr ? *text : json_text(value))) {
        const bool ends_line = line_ends.find(each) != std::u32string_view::npos;
        if (last != '\r' || each != '\n') lines += ends_line ? U'\n' : each;
        last = each;
    }
    if (lines.ends_with('\n')) lines.pop_back();
    return harmless(utf8_of(lines));
}

std::u32string trimmed(std::string_view text) {
    const std::u32string characters = characters_of(text);
    const std::size_t first = std::min(characters.find_first_not_of(blanks), characters.size());
    return characters.substr(first, characters.find_last_not_of(blanks) + 1 - first);
}

// On one line, and cut short if it is long.
std::string as_name(const Value& value) {
    std::u32string name;
    for (const char32_t each : trimmed(as_text(value))) {
        const bool is_blank = blanks.find(each) != std::u32string_view::npos;
        if (!is_blank || !name.ends_with(' ')) name += is_blank ? U' ' : each;
    }
    return utf8_of(name.size() <= longest_name ? name : name.substr(0, longest_name - 3) + U"...");
}

bool names_nobody(const Value& name) {
    const Value::List nothings{Value(), "", 0, false, Value::List(), Value::Object()};
    return std::ranges::count(nothings, name) != 0;
}

}  // namespace

Texts player_names(const State& state) {
    Texts names(state.rules().players());
    const Value& given = state.meta()["names"];
    if (const auto* by_seat = given.as<Value::Object>()) {
        for (const auto& [key, name] : *by_seat) {
            const std::int64_t seat = seat_number(key).value_or(std::ssize(names));
            if (seat < std::ssize(names) && !names_nobody(name)) names[seat] = as_name(name);
        }
    }
    const auto* in_order = given.as<Value::List>();
    if (in_order != nullptr && in_order->size() == names.size()) {
        std::ranges::transform(*in_order, names.begin(), as_name);
    }
    return names;
}

std::string meta_notes(const State& state) {
    const Value& meta = state.meta();
    const Value& given =
        meta.as<Value::Object>() == nullptr ? meta : meta[meta.has("notes") ? "notes" : "note"];
    const auto* several = given.as<Value::List>();
    Texts lines;
    for (const Value& note : several != nullptr ? *several : Value::List(1, given)) {
        lines.push_back(as_text(note));
    }
    return utf8_of(trimmed(joined(lines, "\n")));
}

}  // namespace heartless::api::analysis
