// The kinds of value that options have. Each reads a record's value into a field of Options, and
// writes it back.
#pragma once

#include <array>
#include <map>
#include <optional>

#include "game/api.hpp"
#include "game/fields.hpp"

namespace heartless::option_kinds {

inline bool says_none(const Value& value) {
    const auto* text = value.as<std::string>();
    return value.is_null() || (text != nullptr && plain(*text) == "none");
}

struct Flag {
    static constexpr std::string_view kind = "flag";
    static constexpr std::array<std::string_view, 2> choices{"true", "false"};

    static bool read(const Value& value, std::string_view name) {
        return read_flag<InvalidRules>(value, name);
    }
    static Value write(std::optional<bool> flag) { return flag; }
};

// `names` are those of the enumerators, in their order.
template <typename Enum, const auto& Names>
struct Choice {
    static constexpr std::string_view kind = "choice";
    static constexpr const auto& choices = Names;

    static Enum read(const Value& value, std::string_view name) {
        return static_cast<Enum>(read_choice(value, choices, name));
    }
    static Value write(std::optional<Enum> choice) {
        return choice ? Value(choices.at(static_cast<std::size_t>(*choice))) : Value();
    }
};

struct Number {
    static constexpr std::string_view kind = "number";

    static int read(const Value& value, std::string_view name) {
        const auto* number = value.as<std::int64_t>();
        // A number too large for a Value comes as a Foreign.
        if (number == nullptr && value.as<Value::Foreign>() == nullptr) {
            throw InvalidRules(words(name, " must be a whole number, not ", shown(value)));
        }
        if (number == nullptr || *number < -large_number || *number > large_number) {
            throw InvalidRules(words(name, " cannot be ", shown(value)));
        }
        return static_cast<int>(*number);
    }
    static Value write(std::optional<int> number) { return number; }
};

struct NumberOrNone : Number {
    static std::optional<int> read(const Value& value, std::string_view name) {
        return says_none(value) ? std::nullopt : std::optional(Number::read(value, name));
    }
};

inline Move read_card(const Value& value, std::string_view name) {
    const auto* text = value.as<std::string>();
    if (text == nullptr) {
        throw InvalidRules(words(name, ": ", shown(value), " is not a card"), "not-a-card");
    }
    return at<InvalidRules>(name, [&] { return api::move_named(*text); });
}

struct CardOrNone {
    static constexpr std::string_view kind = "card";

    static Moves read(const Value& value, std::string_view name) {
        return says_none(value) ? 0 : bit(read_card(value, name));
    }
    static Value write(std::optional<Moves> card) {
        return card.value_or(0) == 0 ? Value() : api::name_of(lowest(card.value_or(0)));
    }
};

struct CardSet {
    static constexpr std::string_view kind = "cards";

    static api::Cards read(const Value& value, std::string_view name) {
        if (says_none(value)) return {};
        return at<InvalidRules>(name, [&] { return read_cards(value); });
    }
    static Value write(const std::optional<api::Cards>& cards) {
        if (!cards || cards->empty()) return "none";
        return api::names_of(api::listed(api::moves_of(*cards)));
    }
};

struct CardValues {
    static constexpr std::string_view kind = "values";

    static std::map<Move, int> read(const Value& value, std::string_view name) {
        const auto* members = value.as<Value::Object>();
        if (members == nullptr) {
            throw InvalidRules(words(name, " must map cards to numbers, not ", shown(value)));
        }
        std::map<Move, int> values;
        for (const auto& [card, points] : *members) {
            const Move move = read_card(card, name);
            if (!values.emplace(move, Number::read(points, "the value of " + card)).second) {
                throw InvalidRules(words(name, " names ", card, " twice"));
            }
        }
        return values;
    }
    static Value write(const std::map<Move, int>& values) {
        Value::Object members;
        for (const auto& [card, points] : values) members.push_back({api::name_of(card), points});
        return members;
    }
};

// A list, or text with commas.
struct Passes {
    static constexpr std::string_view kind = "passes";

    static std::vector<Pass> read(const Value& value, std::string_view name) {
        std::vector<Pass> passes;
        if (const auto* text = value.as<std::string>()) {
            for (std::size_t start = 0, end = 0; end != std::string::npos; start = end + 1) {
                end = text->find(',', start);
                passes.push_back(api::pass_named(text->substr(start, end - start)));
            }
        } else if (const auto* list = value.as<Value::List>()) {
            for (const Value& each : *list) passes.push_back(api::read_pass(each));
        } else {
            throw InvalidRules(
                words(name, R"( must list passes, as in ["3 left", "none"], not )", shown(value)));
        }
        return passes;
    }
    static Value write(const std::optional<std::vector<Pass>>& passes) {
        Value::List names;
        for (const Pass pass : passes.value_or(std::vector<Pass>())) {
            names.emplace_back(api::name_of(pass));
        }
        return names;
    }
};

}  // namespace heartless::option_kinds
