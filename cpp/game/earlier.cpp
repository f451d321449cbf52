#include "game/earlier.hpp"

#include "game/api.hpp"
#include "game/match.hpp"
#include "game/record_parts.hpp"
#include "game/refusal.hpp"
#include "game/totals.hpp"

namespace heartless {
namespace {

constexpr auto earlier_keys = std::to_array<std::string_view>({"leader", "capot", "plays"});

EarlierDeal read_earlier_deal(const Value& keys, const Rules& rules) {
    if (keys.as<Value::Object>() == nullptr)
        refuse_deal("it must have the keys leader and plays, and is ", shown(keys));
    check_keys(keys, earlier_keys, "an earlier deal");
    read_card_set(keys["plays"], "plays");
    EarlierDeal deal{read_seat(keys["leader"], rules.players, "leader"),
                     seat_in(keys, "capot", rules.players).value_or(no_seat),
                     read_cards(keys["plays"])};
    start_of(rules, deal);
    return deal;
}

void check_goes_on(const Rules& rules, int played) {
    if (rules.length != 0 && played >= rules.length)
        refuse_deal("a match of length ", rules.length, " is over after so many earlier deals");
}

}  // namespace

void MatchHistory::add(const Rules& rules, const State& deal) {
    if (deal.phase() != Phase::over) refuse_deal("it must be a deal that has been played out");
    if (deal.rules().players != rules.players || deal.rules().pack != rules.pack)
        refuse_deal("it has another pack, or another number of players");
    if (deals_left) --*deals_left;
    if (deal.position().ending) return;
    EarlierDeal seen{deal.tricks().front().leader,
                     deal.position().capot,
                     {deal.plays().begin(), deal.plays().end()}};
    start_of(rules, seen);  // Its own rules may have allowed other cards.
    if (earlier.size() == most_earlier_deals) earlier.erase(earlier.begin());
    earlier.push_back(std::move(seen));
}

MatchHistory history_of(const Rules& rules, std::span<const api::State> earlier,
                        std::optional<int> deals_left) {
    const auto played = static_cast<int>(earlier.size());
    check_goes_on(rules, played);
    MatchHistory history;
    const int first = std::max(played - static_cast<int>(most_earlier_deals), 0);
    for (int deal = first; deal < played; ++deal)
        at(words("earlier[", deal, "]"), [&] { history.add(rules, earlier[deal].core()); });
    history.deals_left = deals_left ? read_deals_left(deals_left, rules, played)
                                    : heartless::deals_left(rules, {.deals = played});
    return history;
}

Position start_of(const Rules& rules, const EarlierDeal& deal) {
    const int size = rules.players * rules.hand_size;
    if (std::ssize(deal.plays) != size)
        refuse_deal("a deal has ", size, " plays, not ", static_cast<int>(deal.plays.size()));
    if (deal.capot != no_seat && !rules.capot_bids) refuse_deal("this game has no capot");
    check_in_pack(rules, rules.to_cards(api::moves_of(deal.plays)));
    Position start{.leader = deal.leader,
                   .turn = deal.leader,
                   .capot = deal.capot,
                   .broken = rules.breaking == Breaking::none};
    for (const Trick& trick : tricks_of(rules, deal.leader, deal.plays)) {
        for (int place = 0; place < rules.players; ++place) {
            const Seat seat = seat_after(trick.leader, rules.players, place);
            start.hands[seat] |= bit(rules.to_card(trick.cards[place]));
        }
    }
    start.widow = rules.pack & ~cards_in_hands(start);
    Position position = start;
    for (const Move move : deal.plays) {
        if (!contains(legal_cards(rules, position), rules.to_card(move))) {
            refuse_deal(seat_name(position.turn, rules.players), " could not have played ",
                        api::name_of(move), " to trick ", position.tricks_played + 1);
        }
        play(rules, position, rules.to_card(move));
    }
    return start;
}

MatchHistory read_history(const Value& keys, const Rules& rules) {
    const Value::List none;
    const auto* list = keys["earlier"].is_null() ? &none : keys["earlier"].as<Value::List>();
    if (list == nullptr || list->size() > most_earlier_deals) {
        refuse_deal("earlier must be a list of at most ", static_cast<int>(most_earlier_deals),
                    " deals, the latest last");
    }
    const auto played = static_cast<int>(list->size());
    check_goes_on(rules, played);
    MatchHistory history{.deals_left = read_deals_left(keys["deals_left"], rules, played)};
    for (const Value& deal : *list) {
        history.earlier.push_back(
            at(words("earlier[", static_cast<int>(history.earlier.size()), "]"),
               [&] { return read_earlier_deal(deal, rules); }));
    }
    return history;
}

Value write_history(const MatchHistory& history) {
    Value::List list;
    for (const EarlierDeal& deal : history.earlier) {
        list.push_back(without_blanks({{"leader", deal.leader},
                                       {"capot", api::seat_if_any(deal.capot)},
                                       {"plays", api::names_of(deal.plays)}}));
    }
    return without_blanks({{"deals_left", history.deals_left}, {"earlier", list_if_any(list)}});
}

std::optional<int> read_deals_left(const Value& deals, const Rules& rules, int played) {
    if (deals.is_null()) return std::nullopt;
    if (rules.length == 0) refuse_deal("deals_left is for a match with the option length");
    return read_number(deals, "deals_left", 1, rules.length - played);
}

}  // namespace heartless
