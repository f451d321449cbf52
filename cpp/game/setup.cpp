#include "game/setup.hpp"

#include <algorithm>
#include <string>
#include <utility>

#include "game/api.hpp"
#include "game/refusal.hpp"

namespace heartless {
namespace {

// Every card is in the pack, and in one place only.
bool are_well_placed(const Rules& rules, const std::optional<Ending>& ending, const Deal& deal) {
    Cards placed = ~rules.pack;
    Cards clashes = 0;
    const auto place = [&](Cards cards) {
        clashes |= placed & cards;
        placed |= cards;
    };
    place(deal.widow);
    for (Seat seat = 0; seat < rules.players; ++seat) {
        place(deal.hands[seat]);
        if (ending) place(ending->taken[seat]);
    }
    return clashes == 0;
}

// Only equal hands with no card in common can be a whole deal of another pack.
std::string hint_for(const Rules& rules, const Deal& deal) {
    const int size = count(deal.hands[0]);
    Cards dealt = rules.widow_size == 0 ? 0 : deal.widow;
    for (Seat seat = 0; seat < rules.players; ++seat) {
        if (count(deal.hands[seat]) != size) return {};
        dealt |= deal.hands[seat];
    }
    return count(dealt) == size * rules.players + rules.widow_size ? left_out_hint(rules, dealt)
                                                                   : "";
}

void name_misplaced_card(const Rules& rules, const std::optional<Ending>& ending,
                         const Deal& deal) {
    std::vector<std::pair<std::string, Cards>> places{{"the widow", deal.widow}};
    for (Seat seat = 0; seat < rules.players; ++seat) {
        const std::string name = seat_name(seat, rules.players);
        places.emplace_back(name + "'s hand", deal.hands[seat]);
        if (ending) places.emplace_back(name + "'s tricks", ending->taken[seat]);
    }
    for (auto place = places.begin(); place != places.end(); ++place) {
        if (const Cards strays = place->second & ~rules.pack; strays != 0) {
            refuse_deal("this game's pack of ", count(rules.pack), " cards lacks ",
                        move_names(rules.to_moves(strays)), ", found in ", place->first,
                        hint_for(rules, deal));
        }
        for (auto earlier = places.begin(); earlier != place; ++earlier) {
            if (const Cards twice = place->second & earlier->second; twice != 0) {
                refuse_deal(move_name(rules.to_move(lowest(twice))), " is in both ", earlier->first,
                            " and ", place->first);
            }
        }
    }
}

// Returns the size of a hand.
int check_equal_hands(int players, const PerSeat<Cards>& hands) {
    const auto [shortest, longest] =
        std::minmax_element(hands.begin(), hands.begin() + players,
                            [](Cards a, Cards b) { return count(a) < count(b); });
    if (count(*shortest) != count(*longest)) {
        const auto name = [&](auto hand) {
            return seat_name(static_cast<Seat>(hand - hands.begin()), players);
        };
        refuse_deal(name(shortest), " has ", card_count(count(*shortest)), " and ", name(longest),
                    " has ", count(*longest));
    }
    if (*shortest == 0) refuse_deal("the hands hold no cards");
    return count(*shortest);
}

void check_passes(const Rules& rules, const Procedure& procedure) {
    const int players = rules.players;
    PerSeat<int> given{};
    PerSeat<int> received{};
    for (const PlannedPass& planned : procedure.planned_passes) {
        check_seat(planned.from, players, "giver of a pass");
        check_seat(planned.to, players, "receiver of a pass");
        const std::string giver = seat_name(planned.from, players);
        if (planned.from == planned.to) refuse_deal(giver, " cannot pass to itself");
        if (planned.size < 1) refuse_deal("a pass by ", giver, " holds no cards");
        if (planned.size > rules.hand_size - given[planned.from]) {
            refuse_deal(giver, " passes more cards than it holds");
        }
        given[planned.from] += planned.size;
        received[planned.to] += planned.size;
        check_passable_cards(rules, given[planned.from]);
    }
    for (Seat seat = 0; seat < players; ++seat) {
        if (given[seat] != received[seat]) {
            refuse_deal(seat_name(seat, players), " passes ", card_count(given[seat]),
                        " and receives ", received[seat]);
        }
    }
}

void check_capot(const Rules& rules, const Procedure& procedure) {
    if (!procedure.bidding && !procedure.capot) return;
    if (!rules.capot_bids) refuse_deal("capot cannot be bid under these rules");
    if (procedure.bidding && procedure.capot) refuse_deal("the bidding is over once capot is bid");
    if (procedure.capot) check_seat(*procedure.capot, rules.players, "capot bidder");
}

void check_full_deal(const Rules& rules, const Deal& deal, int hand_size) {
    if (hand_size != rules.hand_size) {
        refuse_deal("each hand has ", card_count(hand_size), ", and a full deal has ",
                    rules.hand_size,
                    hand_size < rules.hand_size ? ": for an ending, name the leader" : "",
                    hint_for(rules, deal));
    }
    if (count(deal.widow) != rules.widow_size) {
        refuse_deal("the widow has ", card_count(count(deal.widow)), ", and needs ",
                    rules.widow_size);
    }
}

void check_ending(const Rules& rules, const Deal& deal, int hand_size) {
    if (hand_size >= rules.hand_size) {
        refuse_deal("each hand has ", card_count(hand_size), ", and an ending has fewer than ",
                    rules.hand_size);
    }
    if (deal.widow != 0 && rules.widow == WidowTrick::first) {
        refuse_deal("an ending has no widow in this game: the first trick has taken it");
    }
    if (count(deal.widow) > rules.widow_size) {
        refuse_deal("the widow has ", card_count(count(deal.widow)), ", and this game's has ",
                    rules.widow_size);
    }
}

}  // namespace

void check_procedure(const Rules& rules, const Procedure& procedure) {
    check_seat(procedure.dealer, rules.players, "dealer");
    if (procedure.ending) {
        check_seat(procedure.ending->leader, rules.players, "leader");
        if (!procedure.planned_passes.empty()) refuse_deal("an ending has no passes");
        if (procedure.bidding || procedure.capot) refuse_deal("an ending cannot have a capot bid");
    }
    check_passes(rules, procedure);
    check_capot(rules, procedure);
}

void check_deal(const Rules& rules, const std::optional<Ending>& ending, const Deal& deal) {
    if (!are_well_placed(rules, ending, deal)) name_misplaced_card(rules, ending, deal);
    const int hand_size = check_equal_hands(rules.players, deal.hands);
    if (ending) {
        check_ending(rules, deal, hand_size);
    } else {
        check_full_deal(rules, deal, hand_size);
    }
}

std::optional<Cards> left_out_for(const Rules& rules, Cards dealt) {
    const Cards whole = rules.pack | rules.left_out;
    const Cards missing = whole & ~dealt;
    const Rank lowest_rank = rank_of(lowest(whole));
    const Cards low_cards = all_of(lowest_rank) | all_of(lowest_rank) << 1;
    const bool is_likely = count(missing) <= count(rules.left_out) || (missing & ~low_cards) == 0;
    const bool is_even = (count(dealt) - rules.widow_size) % rules.players == 0;
    if (!is_likely || !is_even || (dealt & ~whole) != 0 || dealt == rules.pack) return std::nullopt;
    return missing;
}

std::string left_out_hint(const Rules& rules, Cards dealt) {
    const std::optional<Cards> cards = left_out_for(rules, dealt);
    if (!cards) return {};
    const std::string_view quote = count(*cards) == 1 ? "" : "\"";
    return words(". These cards are the whole pack with the option left_out=", quote,
                 api::names_of(api::listed(rules.to_moves(*cards))), quote);
}

void check(const Setup& setup) {
    check_deal(setup.rules, setup.ending, setup.deal);
    check_procedure(setup.rules, setup);
}

}  // namespace heartless
