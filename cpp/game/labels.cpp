#include "game/labels.hpp"

#include <algorithm>
#include <span>

#include "game/fields.hpp"
#include "game/mentions.hpp"
#include "game/text.hpp"

namespace heartless {
namespace {

constexpr std::size_t most_keys = 1000;
constexpr std::size_t longest_key = 100;
constexpr std::size_t most_members_looked_at = 100;
constexpr int most_in_a_label = 8;  // Cards, or numbers that may be cards.

// Each of these lists has a bar between its phrases.

// One letter away from a key, but words in their own right.
constexpr std::string_view other_words = "name|same|site|size|beta|header|reader|token|ids|bias";

constexpr std::string_view of_an_answer =
    "best|worst|good|bad|legal|avoid|answer|solution|optimal|correct|expected|predicted|chosen|my|"
    "suggested|pv|label|note|notes|comment|comments|remark|remarks|title|count|counts|score|scores|"
    "tried";

// With one of these, a key says something about the deal whatever its value is.
constexpr std::string_view of_rules_or_seats =
    "broken|unbroken|breaks|rule|rules|ruleset|variant|option|options|settings|dealer|leader|kitty|"
    "widow|capot|passing|passes|direction|pass dir|pass type|pass way|pass to|pass offset|"
    "game type|game name|game mode|partnership|partnerships|shoot the moon|jack of diamonds|"
    "queen points|queen value|queen taken|hearts played|hearts open|seat order|suit order|to play|"
    "to move|to lead|to act|on play|on move|on lead|on act|whose turn|clockwise|dlr|dealt by|"
    "allow moon|allow pts|allow points|no moon|no pts|no points|jd bonus|exchange|can lead";
constexpr std::string_view of_a_turn = "first|next|current|starting|start|active|lead|leading";

// With one of these, it does so if it holds cards, and with the first list even by their numbers.
constexpr std::string_view of_moves = "moves|actions|history|sequence";
constexpr std::string_view of_play =
    "moves|action|actions|history|sequence|trick|tricks|t|play|plays|played|log|events|round|"
    "rounds|lead|led|table|card|cards|hand|hands|deal|pass|passn|passe|passs|passw|passed|received|"
    "taken|captured|collected|won|discard|discards|discarded|gone|pile|piles|players|bonus";

bool is_any_of(std::string_view text, std::string_view phrases) {
    return text.find('|') == std::string_view::npos &&
           words("|", phrases, "|").find(words("|", text, "|")) != std::string::npos;
}

// Whether `title` has one of `phrases` as whole words, with `next` after it.
bool has_any_of(std::string_view title, std::string_view phrases, std::string_view next = "") {
    const std::string spaced = words(" ", title, " ");
    return std::ranges::any_of(split(phrases, "|"), [&](std::string_view phrase) {
        return spaced.find(words(" ", phrase, next, " ")) != std::string::npos;
    });
}

// A key's words, in small letters: "trick 1 cards" for `Trick1_Cards`.
std::string title_of(std::string_view key) {
    std::string title;
    char last = ' ';
    for (const char letter : key.substr(0, longest_key)) {
        const bool is_gap = letter == '_' || !is_in_a_word(letter);
        const bool begins_word = is_digit(letter) || (is_small(last) && is_capital(letter));
        if ((is_gap || begins_word) && !title.ends_with(' ')) title += ' ';
        if (!is_gap) title += letter;
        last = letter;
    }
    return plain(title);
}

bool is_empty(const Value& value) {
    return value.is_null() || value == Value("") || value == Value::List() ||
           value == Value::Object();
}

bool names_rules(const std::string& title, const Value& value, const std::string& text) {
    // Basic, spot and the like are everyday words too.
    const bool is_everyday = text.size() < 7 && std::ranges::all_of(text, is_letter) &&
                             !is_any_of(title, "game|type|mode|kind|scoring");
    if (value.as<std::string>() && api::game_named(text) && !is_everyday && title != "row")
        return true;
    const auto switched = api::game_named(title.substr(title.starts_with("is ") ? 3 : 0));
    return plain(text) == "true" && switched && !is_any_of(*switched, "hearts|basic");
}

bool holds_play(const std::string& title, const Value& value, const std::string& text) {
    const int cards = mentions_of_cards(text);
    if (!has_any_of(title, of_play)) return cards > most_in_a_label;
    if (value.as<Value::Object>() && title == "moves") return false;  // The value of each card.
    if (is_any_of(title.substr(title.rfind(' ') + 1), "id|uuid|hash")) return false;
    // A few numbers are a count for each seat; more are cards by their indexes.
    const bool may_be_indexes = value.as<Value::List>() && title != "players";
    const int numbers = may_be_indexes ? mentions_of_numbers(text) : 0;
    return cards > 0 || numbers >= (is_any_of(title, of_moves) ? 1 : most_in_a_label);
}

bool describes_within(int depth, std::string_view key, const Value& value) {
    const std::string title = title_of(key);
    if (is_empty(value) || has_any_of(title, of_an_answer) || is_any_of(title, "right|line"))
        return false;
    if (has_any_of(title, of_rules_or_seats) || has_any_of(title, of_a_turn, " player") ||
        has_any_of(title, of_a_turn, " seat") || option_named(key, value))
        return true;
    const auto* members = value.as<Value::Object>();
    if (members != nullptr && depth > 0 && !has_any_of(title, of_play)) {
        const std::size_t count = std::min(members->size(), most_members_looked_at);
        for (const auto& [name, part] : std::span(*members).first(count)) {
            if (describes_within(depth - 1, name, part)) return true;
        }
    }
    const std::string text = beginning_of(value);
    return names_rules(title, value, text) ||
           (has_any_of(title, "pass") && mentions_a_direction(text)) ||
           lists_seats_out_of_order(text) || holds_play(title, value, text);
}

bool fits_option(const api::OptionHelp& option, const Value& value) {
    const std::string text = plain(beginning_of(value));
    if (option.name == "slam") return is_any_of(text, "others|self|none|subtract|add|old|new");
    if (option.name == "players")
        return !text.empty() && is_digit(text[0]) && (text.size() == 1 || text.substr(1) == ".0");
    if (option.name == "values") return mentions_of_cards(text) > 0;
    return option.name != "opening" || place_of(value, option.choices).has_value();
}

bool is_label(std::string_view key) { return std::ranges::count(state_keys, key) == 0; }

}  // namespace

bool is_slip_for(std::string_view a, std::string_view b) {
    const std::u32string first = characters_of(a);
    const std::u32string second = characters_of(b);
    const auto [in_first, in_second] = std::ranges::mismatch(first, second);
    std::u32string one(in_first, first.end());
    const std::u32string other(in_second, second.end());
    const auto rest = [](const std::u32string& text) { return text.substr(text.empty() ? 0 : 1); };
    if (rest(one) == other || rest(one) == rest(other) || one == rest(other)) return true;
    if (one.size() >= 2) std::swap(one[0], one[1]);
    return one == other;
}

std::optional<std::string_view> meant_key(std::string_view word) {
    if (word.size() > longest_key || is_any_of(word, other_words)) return std::nullopt;
    if (is_any_of(word, "pass|passed")) return "passes";
    if (word == "played") return "plays";
    if (word == "lead") return "leader";
    for (const std::string_view key : state_keys) {
        if (is_slip_for(word, key)) return key;
    }
    return std::nullopt;
}

bool describes_deal(std::string_view key, const Value& value) {
    return describes_within(2, key, value);
}

std::optional<std::string_view> option_named(std::string_view key, const Value& value) {
    static const std::vector<api::OptionHelp> options = api::option_help();
    const std::string given = name_key(key);
    for (const api::OptionHelp& option : options) {
        if (!option.is_of_match && name_key(option.name) == given && fits_option(option, value))
            return option.name;
    }
    return std::nullopt;
}

void check_label(std::string_view key, const Value& value) {
    if (key == "match") return;
    if (const auto meant = meant_key(plain(key))) {
        throw InvalidDeal(
            words("a record has no key ", shown(key), ": did you mean '", *meant, "'?"));
    }
    if (describes_deal(key, value)) {
        throw InvalidDeal(words("cannot read the key ", shown(key),
                                ", which seems to describe the deal: use a record's own keys, or "
                                "put it in meta"));
    }
}

// `show --json` adds the turn and the legal moves, which later plays leave behind.
void check_turn_label(const Value& record, const api::State& state) {
    const auto seat = record.has("legal") ? std::nullopt : seat_number(record["turn"]);
    if (seat && state.turn() && *seat != state.turn() && *seat < state.rules().players()) {
        throw InvalidDeal(
            words("the key 'turn' says ", shown(record["turn"]), ", and it is another's turn"));
    }
}

Value with_labels_of(const Value& older, const Value& record) {
    Value::Object members = *record.as<Value::Object>();
    for (const Value::Member& member : *older.as<Value::Object>()) {
        if (is_label(member.key) && std::ranges::count(dated_labels, member.key) == 0)
            members.push_back(member);
    }
    return members;
}

Value without_labels(const Value& record) {
    if (record.as<Value::Object>()->size() > most_keys)
        throw InvalidDeal("a record has at most 1,000 keys: put the others in meta");
    Value::Object kept;
    for (const auto& [key, value] : *record.as<Value::Object>()) {
        if (is_label(key)) check_label(key, value);
        if (!is_label(key) || key == "match") kept.push_back({key, value});
    }
    return kept;
}

}  // namespace heartless
