#include "calls/strict_record.hpp"

#include <algorithm>

#include "game/api.hpp"
#include "game/labels.hpp"
#include "game/own_pass.hpp"
#include "game/record_parts.hpp"
#include "game/text.hpp"

namespace heartless::api::calls {
namespace {

constexpr auto keys_of_cards = std::to_array<std::string_view>(
    {"hand", "widow", "bids", "plays", "passed", "received", "unseen", "gone", "arriving"});

Value strict_cards(const Value& cards, std::string_view place) {
    return at(place, [&] { return names_of(plain_cards(cards)); });
}

// `respell(item, place in the list)` for each item of the record's list, if it has one.
template <typename Respell>
void respell_each(Value& record, std::string_view key, const Respell& respell) {
    const auto* items = record[key].as<Value::List>();
    if (items == nullptr) return;
    Value::List strict;
    for (const Value& item : *items)
        strict.push_back(respell(item, static_cast<int>(strict.size())));
    record.set(key, std::move(strict));
}

Value strict_option(std::string_view kind, const Value& value) {
    const auto* text = value.as<std::string>();
    if (value.is_null() || (text != nullptr && plain(*text) == "none")) return value;
    if (kind == "card" || kind == "cards") return names_of(plain_cards(value));
    const auto* values = value.as<Value::Object>();
    if (kind != "values" || values == nullptr) return value;
    Value strict = Value::Object();
    for (const auto& [spelling, points] : *values) {
        const std::string card = name_of(move_named(names_of(plain_cards(spelling))));
        if (strict.has(card)) throw InvalidRules(card + " is named twice");
        strict.set(card, points);
    }
    return strict;
}

}  // namespace

Value strict_options(const Value& options) {
    const auto* given = options.as<Value::Object>();
    if (given == nullptr) return options;
    static const std::vector<OptionHelp> known = option_help();
    Value::Object strict = *given;
    for (Value::Member& member : strict) {
        const auto option = std::ranges::find(known, name_key(member.key),
                                              [](const auto& each) { return name_key(each.name); });
        if (option == known.end()) break;  // It will be refused.
        member.value = at<InvalidRules>(option->name,
                                        [&] { return strict_option(option->kind, member.value); });
    }
    return strict;
}

Value strict_record(const Value& record) {
    check_version(record);
    Value strict = is_view(record) ? record : without_labels(record);
    if (strict.has("options")) strict.set("options", strict_options(strict["options"]));
    for (const std::string_view key : keys_of_cards) {
        if (strict.has(key)) strict.set(key, strict_cards(strict[key], key));
    }
    const auto* hands = record["hands"].as<Value::List>();
    const int players = hands != nullptr ? static_cast<int>(hands->size()) : 0;
    respell_each(strict, "hands", [&](const Value& hand, Seat seat) {
        return strict_cards(hand, seat_name(seat, players) + "'s hand");
    });
    respell_each(strict, "taken", [&](const Value& cards, Seat seat) {
        return strict_cards(cards, "taken by " + seat_name(seat, players));
    });
    respell_each(strict, "passes", [](Value pass, int place) {
        if (pass.has("cards"))
            pass.set("cards", strict_cards(pass["cards"], words("pass ", place + 1)));
        return pass;
    });
    return strict;
}

bool is_view(const Value& record) {
    return (record.has("hand") && !record.has("hands")) || is_log_of_one_seat(record);
}

}  // namespace heartless::api::calls
