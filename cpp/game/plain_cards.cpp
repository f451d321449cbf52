#include "game/plain_cards.hpp"

#include <algorithm>

#include "game/cards.hpp"
#include "game/fields.hpp"
#include "game/text.hpp"

namespace heartless {
namespace {

// A dotted hand, a suit and its ranks, or cards that are run together.
api::Cards cards_of_letters(const std::string& letters) {
    if (letters == "JOKER") return {joker_move};
    if (letters == "NO-BID" || letters == "CAPOT") return {api::move_named(plain(letters))};
    if (letters.find('.') != std::string::npos) {
        std::string hand = words(".", letters, ".");
        for (std::size_t at = 0; (at = hand.find(".-.", at)) != std::string::npos;)
            hand.erase(++at, 1);
        return api::cards_named(hand.substr(1, hand.size() - 2));
    }
    const bool suit_is_first = letters.size() > 1 && suit_letters.find(letters[0]) < suit_count;
    api::Cards cards;
    for (std::size_t at = suit_is_first ? 1 : 0; at < letters.size(); at += suit_is_first ? 1 : 2) {
        cards.push_back(api::move_named(suit_is_first ? std::string{letters[at], letters[0]}
                                                      : letters.substr(at, 2)));
    }
    return cards;
}

// A suit symbol that begins a word holds for the ranks that follow, as in "♠ A 10 ♥ - ♦ K2".
api::Cards cards_of_text(std::string_view text) {
    api::Cards cards;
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

}  // namespace

api::Cards plain_cards(const Value& given) {
    if (const auto* index = given.as<std::int64_t>(); index && 0 <= *index && *index < move_count)
        return {static_cast<Move>(*index)};
    if (const auto* text = given.as<std::string>()) return cards_of_text(*text);
    const auto* items = given.as<Value::List>();
    if (items == nullptr) return read_cards(given);
    api::Cards cards;
    for (const Value& item : *items)
        std::ranges::copy(plain_cards(item), std::back_inserter(cards));
    return cards;
}

std::optional<Suit> suit_named(std::string_view name) {
    constexpr std::array<std::string_view, suit_count> names{"CLUBS", "DIAMONDS", "HEARTS",
                                                             "SPADES"};
    const std::string letters = in_card_letters(name);
    for (const Suit suit : {clubs, diamonds, hearts, spades}) {
        const std::string_view whole = names[suit];
        if (whole.starts_with(letters) &&
            (letters.size() == 1 || letters.size() + 1 >= whole.size()))
            return suit;
    }
    return std::nullopt;
}

}  // namespace heartless
