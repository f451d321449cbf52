#include "game/mentions.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "game/fields.hpp"
#include "game/text.hpp"

namespace heartless {
namespace {

constexpr std::size_t beginning_size = 2000;
constexpr std::size_t longest_list_of_seats = 60;

void add_beginning(const Value& value, std::string& text) {
    if (const auto* items = value.as<Value::List>()) {
        text += '[';
        for (const Value& item : *items) {
            if (text.size() >= beginning_size) return;
            add_beginning(item, text);
            text += ", ";
        }
        text += ']';
    } else if (const auto* members = value.as<Value::Object>()) {
        text += '{';
        for (const auto& [key, member] : *members) {
            if (text.size() >= beginning_size) return;
            text += words("\"", key, "\": ");
            add_beginning(member, text);
            text += ", ";
        }
        text += '}';
    } else {
        text += json_text(value);
    }
}

bool is_rank_letter(char letter) { return rank_letters.find(letter) != std::string_view::npos; }
bool is_suit_letter(char letter) { return suit_letters.find(letter) != std::string_view::npos; }

// Each of these says whether `text` starts with one.
bool is_run_of_cards(std::string_view text) {
    std::size_t end = 0;
    while (end + 1 < text.size() &&
           ((is_rank_letter(text[end]) && is_suit_letter(text[end + 1])) ||
            (is_suit_letter(text[end]) && is_rank_letter(text[end + 1])))) {
        end += 2;
    }
    return end > 0 && (end == text.size() || (!is_in_a_word(text[end]) && text[end] != '-'));
}

bool is_dotted_hand(std::string_view text) {
    std::size_t end = 0;
    for (int dots = 0; dots < 3; ++dots, ++end) {
        while (end < text.size() && is_rank_letter(text[end])) ++end;
        if (end == text.size() || text[end] != '.') return false;
    }
    return end > 3;
}

bool is_card_in_words(std::string_view text) {
    constexpr std::array<std::string_view, 8> marks{"\"SUIT\":", "\"CARD\":",   "'SUIT':",
                                                    "'CARD':",   " OF SPADES",  " OF HEARTS",
                                                    " OF CLUBS", " OF DIAMONDS"};
    return std::ranges::any_of(marks, [&](auto mark) { return text.starts_with(mark); });
}

}  // namespace

std::string beginning_of(const Value& value) {
    if (const auto* text = value.as<std::string>()) return text->substr(0, beginning_size);
    std::string text;
    add_beginning(value, text);
    return text.substr(0, beginning_size);
}

int mentions_of_cards(std::string_view text) {
    const std::string letters = in_card_letters(text);
    int mentions = 0;
    char last = ' ';
    for (std::string_view rest = letters; !rest.empty(); rest.remove_prefix(1)) {
        const bool begins_word = !is_in_a_word(last);
        mentions += is_card_in_words(rest) || (begins_word && is_run_of_cards(rest)) ||
                    (begins_word && last != '.' && is_dotted_hand(rest));
        last = rest.front();
    }
    return mentions;
}

int mentions_of_numbers(std::string_view text) {
    int numbers = 0;
    char last = ' ';
    for (const char letter : text)
        numbers += !is_digit(std::exchange(last, letter)) && is_digit(letter);
    return numbers;
}

bool mentions_a_direction(std::string_view text) {
    const std::string small = plain(text);
    const auto has = [&](std::string_view part) { return small.find(part) != std::string::npos; };
    return has("left") || has("right") || has("across") ||
           (small.size() == 1 && small.find_first_of("lranesw") == 0);
}

bool lists_seats_out_of_order(std::string_view text) {
    std::string spaced = plain(text.substr(0, longest_list_of_seats));
    if (spaced == "wnes" || spaced == "swne" || spaced == "eswn") return true;
    std::ranges::replace_if(spaced, [](char letter) { return !is_in_a_word(letter); }, ' ');
    std::string initials;
    for (const std::string_view name : split(spaced, " ")) {
        if (!compass_point(name)) return false;
        initials += name.front();
    }
    return (initials.size() == 3 || initials.size() == 4) && !initials.starts_with("nes");
}

}  // namespace heartless
