#include "game/spelling.hpp"

#include <algorithm>

#include "game/text.hpp"
#include "game/words.hpp"

namespace heartless {
namespace {

constexpr std::string_view ascii_spaces = " \t\n\v\f\r";
constexpr std::size_t most_shown_bytes = 40;
constexpr std::size_t most_shown_items = 6;
constexpr int most_shown_depth = 3;
constexpr std::size_t longest_slip = 40;
constexpr double least_likeness = 0.6;

char small_letter(char letter) {
    return is_capital(letter) ? static_cast<char>(letter - 'A' + 'a') : letter;
}

// A terminal would obey a control character. U+0080 to U+009F are such too, and take two bytes.
std::string in_quotes(std::string_view text) {
    constexpr std::string_view digits = "0123456789abcdef";
    const auto byte_at = [&](std::size_t place) { return static_cast<unsigned char>(text[place]); };
    std::string quoted = "'";
    for (std::size_t place = 0; place < text.size(); ++place) {
        const bool starts_character = (byte_at(place) & 0xC0) != 0x80;
        if (place >= most_shown_bytes + (starts_character ? 0 : 3)) return quoted + "...'";
        const bool is_wide_control =
            byte_at(place) == 0xC2 && place + 1 < text.size() && byte_at(place + 1) < 0xA0;
        const unsigned byte = byte_at(place += is_wide_control ? 1 : 0);
        if (is_wide_control || byte < ' ' || byte == 0x7F) {
            quoted += {'\\', 'x', digits[byte / 16], digits[byte % 16]};
        } else {
            quoted += text[place];
        }
    }
    return quoted + "'";
}

std::string shown_to_depth(const Value& value, int depth);

template <typename Item>
std::string shown_items(const std::vector<Item>& items, int depth) {
    std::string text;
    for (std::size_t place = 0; place < items.size(); ++place) {
        if (place > 0) text += ", ";
        if (place == most_shown_items || depth == 0) return text + "...";
        if constexpr (std::same_as<Item, Value>) {
            text += shown_to_depth(items[place], depth - 1);
        } else {
            text +=
                in_quotes(items[place].key) + ": " + shown_to_depth(items[place].value, depth - 1);
        }
    }
    return text;
}

std::string shown_to_depth(const Value& value, int depth) {
    if (const auto* flag = value.as<bool>()) return *flag ? "true" : "false";
    if (const auto* number = value.as<std::int64_t>()) return std::to_string(*number);
    if (const auto* number = value.as<double>()) {
        const std::string text = std::to_string(*number);
        const std::size_t last = text.find_last_not_of('0');
        return text.substr(0, std::min(most_shown_bytes, last + (text[last] == '.' ? 2 : 1)));
    }
    if (const auto* text = value.as<std::string>()) return in_quotes(*text);
    if (const auto* list = value.as<Value::List>())
        return words("[", shown_items(*list, depth), "]");
    if (const auto* object = value.as<Value::Object>())
        return words("{", shown_items(*object, depth), "}");
    if (const auto* foreign = value.as<Value::Foreign>()) return foreign->description;
    return "None";
}

// How many bytes a space, a hyphen or an underscore at the start of `text` takes; or 0.
std::size_t separator_size(std::string_view text) {
    if (text[0] == '-' || text[0] == '_' || ascii_spaces.find(text[0]) != std::string_view::npos) {
        return 1;
    }
    if (text.starts_with("\u00a0")) return 2;
    const std::string_view wide = text.substr(0, 3);
    return wide.size() == 3 && (("\u2000" <= wide && wide <= "\u2015") || wide == "\u202f") ? 3 : 0;
}

// Gestalt pattern matching (Ratcliff and Obershelp): the longest run that the two share, and then
// the same on either side of it.
std::size_t shared_letters(std::string_view a, std::string_view b) {
    std::size_t longest = 0;
    std::size_t in_a = 0;
    std::size_t in_b = 0;
    for (std::size_t i = 0; i < a.size(); ++i) {
        for (std::size_t j = 0; j < b.size(); ++j) {
            std::size_t size = 0;
            while (i + size < a.size() && j + size < b.size() && a[i + size] == b[j + size]) ++size;
            if (size <= longest) continue;
            longest = size;
            in_a = i;
            in_b = j;
        }
    }
    if (longest == 0) return 0;
    return longest + shared_letters(a.substr(0, in_a), b.substr(0, in_b)) +
           shared_letters(a.substr(in_a + longest), b.substr(in_b + longest));
}

}  // namespace

std::string shown(const Value& value) { return shown_to_depth(value, most_shown_depth); }

std::string name_key(std::string_view name) {
    std::string key;
    while (!name.empty()) {
        const std::size_t skipped = separator_size(name);
        if (skipped == 0) key += small_letter(name[0]);
        name.remove_prefix(std::max<std::size_t>(skipped, 1));
    }
    return key;
}

std::string plain(std::string_view text) {
    std::string small(trimmed(text));
    std::ranges::transform(small, small.begin(), small_letter);
    return small;
}

std::string in_card_letters(std::string_view text) {
    constexpr std::u32string_view symbols = U"♣♦♥♠♧♢♡♤";
    std::string letters;
    for (const char32_t character : characters_of(text)) {
        if (const std::size_t suit = symbols.find(character); suit != std::u32string_view::npos) {
            letters += suit_letters[suit % suit_letters.size()];
        } else if (character == '0' && letters.ends_with('1')) {
            letters.back() = 'T';
        } else if (character != U'\ufe0e' && character != U'\ufe0f') {  // They choose emoji or not.
            const char letter = character < 0x80 ? static_cast<char>(character) : '?';
            letters += letter == 'x' ? letter : capital_of(letter);
        }
    }
    return letters;
}

std::optional<std::size_t> place_of(const Value& name, Names known) {
    const auto* text = name.as<std::string>();
    if (text == nullptr) return std::nullopt;
    auto found = std::ranges::find(known, *text);
    if (found == known.end()) found = std::ranges::find(known, name_key(*text), name_key);
    if (found == known.end()) return std::nullopt;
    return found - known.begin();
}

std::optional<std::string_view> close_match(const Value& name, Names known) {
    const auto* text = name.as<std::string>();
    if (text == nullptr) return std::nullopt;
    const std::string given = plain(text->substr(0, longest_slip));
    std::optional<std::string_view> closest;
    double most_likeness = least_likeness;
    for (const std::string_view each : known) {
        const double likeness = 2.0 * static_cast<double>(shared_letters(each, given)) /
                                static_cast<double>(each.size() + given.size());
        if (likeness > most_likeness || (likeness == most_likeness && !closest)) {
            closest = each;
            most_likeness = likeness;
        }
    }
    return closest;
}

std::string hint(const Value& name, Names known) {
    const auto meant = close_match(name, known);
    return meant ? words("did you mean '", *meant, "'?") : "choose from " + with_commas(known);
}

std::string with_commas(Names names) {
    std::string text;
    for (const std::string_view name : names) text += words(text.empty() ? "" : ", ", name);
    return text;
}

}  // namespace heartless
