#include "game/setup.hpp"

#include <algorithm>
#include <string>
#include <utility>

#include "game/errors.hpp"
#include "game/words.hpp"

namespace heartless {
namespace {

template <typename... Parts>
[[noreturn]] void refuse(const Parts&... reason) {
    throw InvalidDeal(words(reason...));
}

// Every card is in the pack, and in one place only.
void check_cards(const Setup& setup) {
    const Rules& rules = setup.rules;
    std::vector<std::pair<std::string, Cards>> places{{"the widow", setup.deal.widow}};
    for (Seat seat = 0; seat < rules.players; ++seat) {
        const std::string name = seat_name(seat, rules.players);
        places.emplace_back(name + "'s hand", setup.deal.hands[seat]);
        if (setup.ending) places.emplace_back(name + "'s tricks", setup.ending->taken[seat]);
    }
    for (auto place = places.begin(); place != places.end(); ++place) {
        if (const Cards strays = place->second & ~rules.pack; strays != 0) {
            refuse("this game's pack of ", count(rules.pack), " cards lacks ",
                   move_names(rules.to_moves(strays)), ", found in ", place->first);
        }
        for (auto earlier = places.begin(); earlier != place; ++earlier) {
            if (const Cards twice = place->second & earlier->second; twice != 0) {
                refuse(move_name(rules.to_move(lowest(twice))), " is in both ", earlier->first,
                       " and ", place->first);
            }
        }
    }
}

// Returns the size of a hand.
int check_equal_hands(const Setup& setup) {
    const int players = setup.rules.players;
    const auto& hands = setup.deal.hands;
    const auto [shortest, longest] =
        std::minmax_element(hands.begin(), hands.begin() + players,
                            [](Cards a, Cards b) { return count(a) < count(b); });
    if (count(*shortest) != count(*longest)) {
        const auto name = [&](auto hand) {
            return seat_name(static_cast<Seat>(hand - hands.begin()), players);
        };
        refuse(name(shortest), " has ", card_count(count(*shortest)), " and ", name(longest),
               " has ", count(*longest));
    }
    if (*shortest == 0) refuse("the hands hold no cards");
    return count(*shortest);
}

void check_gifts(const Setup& setup) {
    const int players = setup.rules.players;
    PerSeat<int> given{};
    PerSeat<int> received{};
    for (const Gift& gift : setup.gifts) {
        check_seat(gift.from, players, "giver of a pass");
        check_seat(gift.to, players, "receiver of a pass");
        const std::string giver = seat_name(gift.from, players);
        if (gift.from == gift.to) refuse(giver, " cannot pass to itself");
        if (gift.size < 1) refuse("a pass by ", giver, " holds no cards");
        if (gift.size > setup.rules.hand_size - given[gift.from]) {
            refuse(giver, " passes more cards than it holds");
        }
        given[gift.from] += gift.size;
        received[gift.to] += gift.size;
    }
    for (Seat seat = 0; seat < players; ++seat) {
        if (given[seat] != received[seat]) {
            refuse(seat_name(seat, players), " passes ", card_count(given[seat]), " and receives ",
                   received[seat]);
        }
    }
}

void check_capot(const Setup& setup) {
    if (!setup.bidding && !setup.capot) return;
    if (!setup.rules.capot_bids) refuse("capot cannot be bid under these rules");
    if (setup.bidding && setup.capot) refuse("the bidding is over once capot is bid");
    if (setup.capot) check_seat(*setup.capot, setup.rules.players, "capot bidder");
}

void check_full_deal(const Setup& setup, int hand_size) {
    const Rules& rules = setup.rules;
    if (hand_size != rules.hand_size) {
        refuse("each hand has ", card_count(hand_size), ", and a full deal has ", rules.hand_size,
               hand_size < rules.hand_size ? ": for an ending, name the leader" : "");
    }
    if (count(setup.deal.widow) != rules.widow_size) {
        refuse("the widow has ", card_count(count(setup.deal.widow)), ", and needs ",
               rules.widow_size);
    }
}

void check_ending(const Setup& setup, int hand_size) {
    const Rules& rules = setup.rules;
    if (hand_size >= rules.hand_size) {
        refuse("each hand has ", card_count(hand_size), ", and an ending has fewer than ",
               rules.hand_size);
    }
    if (setup.deal.widow != 0 && rules.widow == WidowTrick::first) {
        refuse("an ending has no widow in this game: the first trick has taken it");
    }
    if (count(setup.deal.widow) > rules.widow_size) {
        refuse("the widow has ", card_count(count(setup.deal.widow)), ", and this game's has ",
               rules.widow_size);
    }
}

}  // namespace

void check_procedure(const Setup& setup) {
    check_seat(setup.dealer, setup.rules.players, "dealer");
    if (setup.ending) {
        check_seat(setup.ending->leader, setup.rules.players, "leader");
        if (!setup.gifts.empty()) refuse("an ending has no passes");
        if (setup.bidding || setup.capot) refuse("an ending cannot have a capot bid");
    }
    check_gifts(setup);
    check_capot(setup);
}

void check(const Setup& setup) {
    check_cards(setup);
    const int hand_size = check_equal_hands(setup);
    if (setup.ending) {
        check_ending(setup, hand_size);
    } else {
        check_full_deal(setup, hand_size);
    }
    check_procedure(setup);
}

}  // namespace heartless
