#include "game/small_cards.hpp"

#include <algorithm>
#include <map>

#include "game/api.hpp"
#include "game/refusal.hpp"

namespace heartless {
namespace {

using PlacesOfCards = std::map<Move, std::string>;

bool is_an_x(const std::string& name) { return name.size() == 2 && name[0] == 'x'; }

PlacesOfCards places_of_named(const Rules& rules, const std::vector<NamedCards>& places) {
    PlacesOfCards placed;
    for (const auto& [place, names] : places) {
        for (const std::string& name : names) {
            if (is_an_x(name)) continue;
            const Move card = api::move_named(name);
            if (!contains(rules.to_moves(rules.pack), card)) {
                throw InvalidDeal(
                    words(place, ": this game's pack lacks ", name, if_left_out(rules, bit(card))));
            }
            if (const auto [first, is_new] = placed.emplace(card, place); !is_new) {
                const std::string other = words("in ", first->second, " too");
                throw InvalidDeal(words(place, ": ", name, " is ",
                                        first->second == place ? "there twice" : other.c_str()));
            }
        }
    }
    return placed;
}

void name_the_x(std::string& name, const std::string& place, const Rules& rules,
                PlacesOfCards& placed) {
    for (const char rank : std::string_view(rules.ace_high ? "23456789TJQKA" : "789TAJQK")) {
        name[0] = rank;
        const Move card = api::move_named(name);
        if (contains(rules.to_moves(rules.pack), card) && placed.emplace(card, place).second)
            return;
    }
    throw InvalidDeal(words(place, ": there are more x's in a suit than it has cards left"));
}

// The lowest club opened the play, so the first club played takes it before the hand can.
void name_the_opening_club(std::vector<NamedCards>& places, const Rules& rules,
                           PlacesOfCards& placed) {
    const Move lowest_club = lowest(rules.to_moves(rules.pack));
    if (rules.opening != Opening::lowest_club || placed.contains(lowest_club)) return;
    for (const std::string_view played : {"gone", "trick"}) {
        const auto place = std::ranges::find(places, played, &NamedCards::first);
        if (place == places.end() || place->second.empty()) continue;
        const auto club = std::ranges::find(place->second, std::string_view("xC"));
        if (club != place->second.end()) name_the_x(*club, place->first, rules, placed);
        return;
    }
}

}  // namespace

std::vector<api::Cards> with_small_cards(const api::Rules& rules, std::vector<NamedCards> places) {
    PlacesOfCards placed = places_of_named(rules.core(), places);
    name_the_opening_club(places, rules.core(), placed);
    std::vector<api::Cards> cards;
    for (auto& [place, names] : places) {
        cards.emplace_back();
        for (std::string& name : names) {
            if (is_an_x(name)) name_the_x(name, place, rules.core(), placed);
            cards.back().push_back(api::move_named(name));
        }
    }
    return cards;
}

}  // namespace heartless
