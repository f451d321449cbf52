#include "calls/plain_cards.hpp"

#include <algorithm>

#include "game/api.hpp"
#include "game/labels.hpp"
#include "game/record_parts.hpp"
#include "game/text.hpp"

namespace heartless::api::calls {
namespace {

constexpr auto keys_of_cards = std::to_array<std::string_view>(
    {"hand", "widow", "bids", "plays", "passed", "received", "unseen", "gone"});

// A dotted hand, a suit and its ranks, or cards that are run together.
Cards cards_of_letters(const std::string& letters) {
    if (letters == "JOKER") return {joker_move};
    if (letters == "NO-BID" || letters == "CAPOT") return {move_named(plain(letters))};
    if (letters.find('.') != std::string::npos) {
        std::string hand = words(".", letters, ".");
        for (std::size_t at = 0; (at = hand.find(".-.", at)) != std::string::npos;)
            hand.erase(++at, 1);
        return cards_named(hand.substr(1, hand.size() - 2));
    }
    const bool suit_is_first = letters.size() > 1 && suit_letters.find(letters[0]) < suit_count;
    Cards cards;
    for (std::size_t at = suit_is_first ? 1 : 0; at < letters.size(); at += suit_is_first ? 1 : 2) {
        cards.push_back(move_named(suit_is_first ? std::string{letters[at], letters[0]}
                                                 : letters.substr(at, 2)));
    }
    return cards;
}

// A suit symbol that begins a word holds for the ranks that follow, as in "♠ A 10 ♥ - ♦ K2".
Cards cards_of_text(std::string_view text) {
    Cards cards;
    std::string suit;
    for (const std::string_view word : split(text, " ,\t\r\n")) {
        std::string letters = in_card_letters(word);
        const bool is_of_ranks = letters.find_first_not_of(rank_letters) == std::string::npos;
        if (!suit.empty() && (is_of_ranks || word == "-")) {
            letters.insert(0, suit);
        } else {
            const bool has_symbol =
                (word[0] & 0x80) != 0 && letters.find_first_of(suit_letters) == 0;
            suit = letters.substr(0, has_symbol ? 1 : 0);
        }
        if (!suit.empty() && (letters == suit || letters == suit + "-")) continue;
        try {
            std::ranges::copy(cards_of_letters(letters), std::back_inserter(cards));
        } catch (const Error&) {
            throw Error(
                shown(word) + " is not a card or a hand: write them as in QS, or AQ2.T93..KJ",
                "not-a-card");
        }
    }
    return cards;
}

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

Cards plain_cards(const Value& given) {
    if (const auto* index = given.as<std::int64_t>(); index && 0 <= *index && *index < move_count)
        return {static_cast<Move>(*index)};
    if (const auto* text = given.as<std::string>()) return cards_of_text(*text);
    const auto* items = given.as<Value::List>();
    if (items == nullptr) return read_cards(given);
    Cards cards;
    for (const Value& item : *items)
        std::ranges::copy(plain_cards(item), std::back_inserter(cards));
    return cards;
}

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

bool is_view(const Value& record) { return record.has("hand") && !record.has("hands"); }

}  // namespace heartless::api::calls
