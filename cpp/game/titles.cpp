#include "game/titles.hpp"

#include <algorithm>
#include <array>

#include "game/rules.hpp"
#include "game/text.hpp"
#include "game/words.hpp"

namespace heartless {
namespace {

// The Joker lies between the jack and the ten of hearts, and a low ace between the jack and the ten
// of its suit.
int height_in_hand(Move move, bool ace_high) {
    const auto doubled = [](Rank rank, Suit suit) { return 2 * move_of(rank, suit); };
    if (is_bid(move)) return move - move_count;
    if (move == joker_move) return doubled(ten, hearts) + 1;
    const auto suit = static_cast<Suit>(move / suit_size);
    return !ace_high && move == move_of(ace, suit) ? doubled(ten, suit) + 1 : 2 * move;
}

}  // namespace

std::string seat_title(const api::Rules& rules, Seat seat) {
    check_seat(seat, rules.players(), "seat");
    return capitalized(seat_name(seat, rules.players()));
}

Texts seat_titles(const api::Rules& rules, Texts before) {
    for (Seat seat = 0; seat < rules.players(); ++seat) before.push_back(seat_title(rules, seat));
    return before;
}

std::string side_title(const api::Rules& rules, const api::Side& side) {
    Texts titles;
    for (const Seat seat : side) titles.push_back(seat_title(rules, seat));
    return with_and(titles);
}

std::string rank_face(Move card) {
    const std::string rank = api::name_of(card).substr(0, 1);
    return rank == "T" ? "10" : rank;
}

std::string card_face(Move move) {
    if (is_bid(move)) return api::name_of(move);
    return move == joker_move ? "Joker" : rank_face(move) + move_name(move).substr(1);
}

api::Cards as_held(const api::Rules& rules, api::Cards cards) {
    std::ranges::sort(cards, std::greater(),
                      [&](Move move) { return height_in_hand(move, rules.core().ace_high); });
    return cards;
}

std::string faces_in_order(const api::Cards& cards) {
    Texts faces;
    for (const Move card : cards) faces.push_back(card_face(card));
    return joined(faces, " ");
}

std::string card_faces(const api::Rules& rules, const api::Cards& cards) {
    return faces_in_order(as_held(rules, cards));
}

std::string setting(const Value& value) {
    if (const auto* text = value.as<std::string>()) return *text;
    return value.is_null() ? "none" : json_text(value);
}

std::string_view game_summary(std::string_view game) {
    static constexpr auto summaries = std::to_array<std::pair<std::string_view, std::string_view>>({
        {"hearts", "American Hearts: each ♥ 1, Q♠ 13; the moon gives the others 26"},
        {"basic", "each ♥ 1, Q♠ 13; the moon takes 26 off its shooter"},
        {"joker", "basic, with the Joker (5) in place of 2♥"},
        {"omnibus", "basic, with J♦ -10"},
        {"pink-lady", "basic, with Q♥ 13"},
        {"spot", "♥ at face value, J Q K 10, A 11; Q♠ nothing"},
        {"widow", "basic, with a widow for the last trick"},
        {"heartsette", "basic, with a widow for the first trick"},
        {"black-maria", "each ♥ 1, Q♠ 13, K♠ 10, A♠ 7; no moon"},
        {"polignac", "32 cards: J♠ 2, other jacks 1; capot"},
        {"polignac-queens", "32 cards: Q♠ 2, other queens 1; capot"},
        {"slobberhannes", "32 cards: Q♣, first and last tricks 1 each, 4 for all"},
    });
    for (const auto& [name, summary] : summaries) {
        if (name == game) return summary;
    }
    return {};
}

std::string game_title(const api::Rules& rules) {
    std::string name = capitalized(std::string(rules.game()));
    for (std::size_t at = name.find('-'); at != std::string::npos; at = name.find('-')) {
        name = name.substr(0, at) + " " + capitalized(name.substr(at + 1));
    }
    return name;
}

std::string title(const api::Rules& rules, std::string_view place) {
    Texts parts{game_title(rules), words(rules.players(), " players")};
    for (const auto& [key, value] : *rules.options().as<Value::Object>()) {
        if (key != "players") parts.push_back(words(key, "=", setting(value)));
    }
    return joined(parts, ", ") + (place.empty() ? "" : words(" (", harmless(place), ")"));
}

}  // namespace heartless
