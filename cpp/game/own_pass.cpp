#include "game/own_pass.hpp"

#include <algorithm>

#include "game/api.hpp"
#include "game/labels.hpp"
#include "game/record_parts.hpp"
#include "game/refusal.hpp"

namespace heartless {
namespace {

// The seats that give or get every pass of the record.
Seats keepers_of(const Value& record, const Rules& rules) {
    const auto passes = read_passes(record["passes"], rules.players);
    Seats keepers = passes.empty() ? 0 : all_seats(rules.players);
    for (const auto& [giver, receiver, cards, size] : passes) {
        check_seat(giver, rules.players, "giver of a pass");
        check_seat(receiver, rules.players, "receiver of a pass");
        keepers &= seat_bit(giver) | seat_bit(receiver);
    }
    return keepers;
}

// A view's record lists its `passes` when they have no name, as when only two seats swap cards.
bool lists_a_whole_passing(const Value& view, const Rules& rules) {
    PerSeat<int> balance{};
    for (const auto& [giver, receiver, cards, size] : read_passes(view["passes"], rules.players)) {
        balance[giver] -= size;
        balance[receiver] += size;
    }
    return balance == PerSeat<int>{} && !view.has("passing");
}

Seat keeper_of(const Value& log, const Rules& rules) {
    const Seats keepers = keepers_of(log, rules);
    std::optional<Seat> named = seat_in(log, "seat", rules.players);
    if (!named && log.has("side")) named = read_side(log["side"], rules.players, "side").front();
    if (named && !has_seat(keepers, *named))
        refuse_deal("passes: these are not ", seat_name(*named, rules.players), "'s own");
    if (named || count(keepers) == 1) return named.value_or(lowest(keepers));
    const auto passes = read_passes(log["passes"], rules.players);
    if (passes.size() > 1)
        refuse_deal(
            "say whose log it is: give its seat, or write 'South passes' and 'South receives'");
    return passes.front().giver;
}

std::optional<Seat> bidder_in(const Value& log, const Rules& rules) {
    const api::Cards bids = at("bids", [&] { return read_cards(log["bids"]); });
    const auto place = static_cast<int>(std::ranges::find(bids, capot_bid) - bids.begin());
    if (place == std::ssize(bids)) return seat_in(log, "capot", rules.players);
    return (dealer_in(log, rules, false) + 1 + place) % rules.players;
}

// Puts `passing`, `passed` and `received` in the place of `passes`.
Value as_own_pass(Value keys, Seat seat, const Rules& rules) {
    auto passes = read_passes(keys["passes"], rules.players);
    std::ranges::stable_sort(passes, {}, [&](const api::PassedCards& pass) {
        return (pass.giver + pass.receiver - 2 * seat + rules.players) % rules.players;
    });
    api::Cards passed;
    api::Cards received;
    Seats receivers = 0;
    Seats givers = 0;
    for (const auto& [giver, receiver, cards, size] : passes) {
        std::ranges::copy(cards, std::back_inserter(giver == seat ? passed : received));
        if (giver == seat) receivers |= seat_bit(receiver);
        if (receiver == seat) givers |= seat_bit(giver);
    }
    const auto direction =
        receivers == 0 ? std::nullopt : direction_of(seat, receivers, rules.players);
    if (!direction) refuse_deal("passes: give the seat's own, to the left, right, across or each");
    const Pass pass{*direction, static_cast<int>(passed.size()) / count(receivers)};
    if (keys.has("passing") && read_passing(keys["passing"], rules).direction != *direction)
        refuse_deal("two different directions are given for the pass");
    for (const PlannedPass& planned : plan_passes(rules, pass, 0)) {
        if (planned.to == seat) givers &= ~seat_bit(planned.from);
    }
    if (givers != 0) {
        refuse_deal("passes: ", seat_name(lowest(givers), rules.players), " does not pass to ",
                    seat_name(seat, rules.players), " in this passing");
    }
    if (!keys.has("passing")) keys.set("passing", api::name_of(pass));
    return keys.erase("passes")
        .set("passed", text_if_any(passed))
        .set("received", text_if_any(received));
}

}  // namespace

bool is_log_of_one_seat(const Value& record) {
    if (record.has("hands") || record.has("hand") || !record.has("passes")) return false;
    Seats keepers = 0;
    succeeds([&] { keepers = keepers_of(record, rules_of_record(record).core()); });
    return keepers != 0;
}

Value view_of_log(const Value& log) {
    const api::Rules table = rules_of_record(log);
    const Rules& rules = table.core();
    const Seat seat = keeper_of(log, rules);
    Value keys = without_labels(Value(log).erase("seat").erase("totals"));
    if (!keys.has("leader") && rules.opening != Opening::eldest)
        refuse_deal("without the hands it takes the leader: say who led the first trick");
    const Seat eldest = seat_after(dealer_in(keys, rules, false), rules.players);
    const Seat leader = seat_in(keys, "leader", rules.players).value_or(eldest);
    const api::Cards plays = read_cards(keys["plays"]);
    if (std::ssize(plays) < std::ptrdiff_t{rules.players} * rules.hand_size)
        refuse_deal("the log ends after ", card_count(static_cast<int>(plays.size())),
                    or_give_the_hand);
    const Moves hand = hands_of_log(table, leader, plays)[seat];
    for (const api::PassedCards& pass : read_passes(log["passes"], rules.players)) {
        const Moves unplayed = pass.receiver == seat ? api::moves_of(pass.cards) & ~hand : 0;
        if (unplayed == 0) continue;
        refuse_deal("passes: ", seat_name(seat, rules.players), " is said to receive ",
                    move_name(lowest(unplayed)), ", and does not play it");
    }

    keys.set("capot", bidder_in(keys, rules)).set("options", table.options());
    // The plays show the widow, and the view has no use for the rest.
    for (const std::string_view key : {"widow", "bids", "side", "meta", "match", "claimed_by"})
        keys.erase(key);
    if (rules.widow == WidowTrick::first && tricks_of(rules, leader, plays).front().winner == seat)
        keys.set("widow",
                 api::names_of(api::listed(rules.to_moves(rules.pack) ^ api::moves_of(plays))));
    keys.set("seat", seat).set("hand", api::names_of(api::listed(hand)));
    return as_own_pass(keys.set("totals", log["totals"]), seat, rules);
}

Value with_own_pass_named(const Value& keys, const Rules& rules) {
    const Seat seat = read_seat(keys["seat"], rules.players, "seat");
    const bool is_own = !keys.has("passed") && !keys.has("received") &&
                        has_seat(keepers_of(keys, rules), seat) &&
                        !lists_a_whole_passing(keys, rules);
    return is_own ? as_own_pass(keys, seat, rules) : keys;
}

}  // namespace heartless
