#include "game/fixed_cards.hpp"

#include <algorithm>
#include <bit>
#include <functional>
#include <numeric>

#include "game/api.hpp"
#include "game/refusal.hpp"

namespace heartless {
namespace {

Moves all_fixed(const api::Rules& rules, const FixedCards& fixed) {
    if (std::ssize(fixed) != rules.players() + 1) {
        throw InvalidDeal("give the fixed cards of each seat, and of the widow");
    }
    return std::reduce(fixed.begin(), fixed.end(), Moves{0}, std::bit_or());
}

}  // namespace

FixedCards with_fixed(const api::Rules& rules, FixedCards fixed, int place, Moves cards) {
    const Moves pack = api::moves_of(rules.pack());
    if (const Moves strays = cards & ~pack; strays != 0) {
        throw InvalidDeal(words("this game's pack lacks ", api::names_of(api::listed(strays)),
                                if_left_out(rules.core(), strays)));
    }
    if (const Moves twice = cards & all_fixed(rules, fixed); twice != 0) {
        throw InvalidDeal(words(api::names_of(api::listed(twice)), " is fixed twice"));
    }
    const int widow_size = std::popcount(pack) - rules.players() * rules.hand_size();
    const int room = place == rules.players() ? widow_size : rules.hand_size();
    const int held = std::popcount(fixed.at(place) |= cards);
    if (held > room) throw InvalidDeal(words("there are ", held, ", and room for ", room));
    return fixed;
}

api::State deal_around(const api::Rules& rules, const FixedCards& fixed, std::string_view keys,
                       Pass passing) {
    std::vector<std::pair<std::string_view, Move>> stock;
    for (const Move card : api::listed(api::moves_of(rules.pack()) & ~all_fixed(rules, fixed))) {
        stock.emplace_back(keys.substr(stock.size() * shuffle_key_bytes, shuffle_key_bytes), card);
    }
    std::ranges::sort(stock);
    std::vector<api::Cards> hands;
    for (Seat seat = 0; seat < rules.players(); ++seat) {
        api::Cards& hand = hands.emplace_back(api::listed(fixed[seat]));
        for (; std::ssize(hand) < rules.hand_size() && !stock.empty(); stock.pop_back()) {
            hand.push_back(stock.back().second);
        }
    }
    return api::State::dealt(rules, hands, {.passing = passing});
}

}  // namespace heartless
