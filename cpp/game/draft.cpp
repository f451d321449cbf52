#include "game/draft.hpp"

#include <algorithm>
#include <array>
#include <set>
#include <sstream>
#include <tuple>

#include "game/api.hpp"
#include "game/implied.hpp"
#include "game/own_pass.hpp"
#include "game/record_parts.hpp"
#include "game/text.hpp"
#include "game/titles.hpp"

namespace heartless {
namespace {

Value::List items_in(const Value& value) {
    const auto* items = value.as<Value::List>();
    return items != nullptr ? *items : Value::List{};
}

// Unlike `api::moves_of`, it refuses nothing.
Moves any_of_cards(const api::Cards& cards) {
    Moves moves = 0;
    for (const Move card : cards) moves |= bit(card);
    return moves;
}

Texts words_in(const Value& value) {
    const auto* text = value.as<std::string>();
    std::istringstream stream(text != nullptr ? *text : "");
    Texts found;
    for (std::string each; stream >> each;) found.push_back(each);
    return found;
}

Seat round_the_table(int seat, int players) { return (seat % players + players) % players; }

int any_number(const Value& value, std::string_view what) {
    return read_number(value, what, -large_number);
}

Value::List trick_parts(const Value& trick) {
    Value::List parts = items_in(trick);
    parts.resize(4);
    return parts;
}

ListedTrick drafted_trick(const Value& drafted, int number, int players) {
    const Value::List parts = trick_parts(drafted);
    ListedTrick trick;
    for (const Value& name : items_in(parts[0])) {
        for (const Move card : read_cards(name)) trick.cards.push_back(card);
    }
    // It will be refused for its size, which says more than a seat that this table lacks.
    if (std::ssize(trick.cards) > players) return trick;
    trick.leader = read_seat_if_any(parts[2], players, words("trick ", number, ": leader"));
    trick.winner = read_seat_if_any(parts[3], players, words("trick ", number, ": winner"));
    for (const Value& seat : items_in(parts[1])) trick.seats.push_back(any_number(seat, "a seat"));
    return trick;
}

Moves held_in(const Draft& draft) {
    Moves held = 0;
    for (const Value& hand : items_in(draft.strict["hands"]))
        held |= any_of_cards(read_cards(hand));
    return held;
}

// Puts `plays` and `leader` in the place of `tricks` and `turn`.
SeatedPlay list_the_plays(Draft& draft, const Rules& rules) {
    Value& keys = draft.keys;
    std::vector<ListedTrick> tricks;
    for (const Value& trick : items_in(keys["tricks"])) {
        tricks.push_back(drafted_trick(trick, static_cast<int>(tricks.size()) + 1, rules.players));
    }
    const auto seat = [&](std::string_view key) { return seat_in(keys, key, rules.players); };
    SeatedPlay play =
        seated_play(rules, tricks, {seat("dealer"), seat("leader"), seat("turn"), held_in(draft)});
    if (!play.plays.empty() && !keys.has("plays")) {
        keys.set("plays", api::names_of(play.plays));
    } else if (!play.plays.empty() && read_cards(draft.strict["plays"]) != play.plays) {
        throw InvalidDeal("the cards played are given twice: as tricks, and as plays");
    }
    if (play.leader) keys.set("leader", play.leader);
    keys.erase("tricks").erase("turn");
    return play;
}

// The hands tell the number of players, or else the first trick does.
api::Rules seat_the_table(Draft& draft) {
    const Value& game = draft.strict["game"];
    Value options = draft.strict["options"];
    const Value usual =
        options.has("players") ? options["players"] : api::Rules::read(game, {}).players();
    if (draft.keys.has("hands")) {
        return api::Rules::read(game,
                                options.set("players", items_in(draft.strict["hands"]).size()));
    }
    const Value::List tricks = items_in(draft.keys["tricks"]);
    if (tricks.empty()) return api::Rules::read(game, options);
    // A lone trick may be unfinished.
    const Value players =
        tricks.size() == 1 ? usual : Value(items_in(trick_parts(tricks.front()).front()).size());
    const api::Rules table = api::Rules::read(game, options.set("players", players));
    if (players != usual) {
        draft.keys.set("options", Value(draft.keys["options"]).set("players", players));
    }
    if (std::ssize(tricks) != table.hand_size()) {
        throw InvalidDeal(words("the list ends at trick ", static_cast<int>(tricks.size()),
                                ": without the hands it takes all ", table.hand_size(),
                                " of a deal of ", table.game(), " for ", table.players(),
                                draft.keys.has("passes") ? or_give_the_hand : ""));
    }
    return table;
}

// Every seat from the eldest to the one that is to bid has declined.
void list_the_bids(Value& keys, int players) {
    const std::optional<Seat> bidder = seat_in(keys, "bidding", players);
    if (!bidder) return;
    if (!keys.has("dealer")) keys.set("dealer", round_the_table(*bidder - 1, players));
    const Seat eldest = read_seat(keys["dealer"], players, "dealer") + 1;
    keys.set("bids", api::names_of(api::Cards(round_the_table(*bidder - eldest, players), no_bid)));
    keys.erase("bidding");
}

Value with_both_ends(Value pass, const Value& keys, const Rules& rules) {
    if (pass.has("from") && pass.has("to")) return pass;
    const Seat dealer = seat_in(keys, "dealer", rules.players).value_or(rules.players - 1);
    // True names the game's only pass.
    const Value way = keys.has("passing") ? keys["passing"] : Value(rules.passing.size() == 1);
    std::vector<PlannedPass> own = plan_passes(rules, read_passing(way, rules), dealer);
    std::erase_if(own, [&](const PlannedPass& planned) {
        return pass["from"] != planned.from && pass["to"] != planned.to;
    });
    if (own.size() != 1) {
        throw InvalidDeal("say who gets the cards, as in: North passes QS AS KS to East");
    }
    return pass.set("from", own.front().from).set("to", own.front().to);
}

void seat_the_passes(Draft& draft, const Rules& rules) {
    Value& keys = draft.keys;
    Value::List passes;
    std::set<std::tuple<int, int, Moves>> told;
    for (const Value& typed : items_in(draft.strict["typed_passes"])) {
        const Value pass = with_both_ends(typed, keys, rules);
        const std::tuple what(any_number(pass["from"], "from"), any_number(pass["to"], "to"),
                              any_of_cards(read_cards(pass["cards"])));
        if (told.insert(what).second) passes.push_back(pass);
    }
    const auto is_said = [&](const char* key) { return keys.has(key) && keys[key] != ""; };
    const bool has_begun =
        !items_in(keys["tricks"]).empty() ||
        std::ranges::any_of(std::array{"plays", "bids", "leader", "turn"}, is_said);
    if (!passes.empty()) {
        keys.set("passes", passes);
        draft.strict.set("passes", passes);
    } else if (!keys.has("passes") && (has_begun || keys["passing"] == "none")) {
        keys.erase("passing");  // Without its cards, the deal starts at the first lead.
    }
}

// The cards that are on their way, as if their givers had played them.
SeatedPlay as_if_played(const std::vector<api::PassedCards>& passes) {
    SeatedPlay chosen;
    for (const api::PassedCards& pass : passes) {
        chosen.plays.insert(chosen.plays.end(), pass.cards.begin(), pass.cards.end());
        chosen.seats.resize(chosen.plays.size(), pass.giver);
    }
    return chosen;
}

// Gives each seat the cards that have `left` it, unless the hands show one. Returns the hands.
std::vector<Moves> put_back(Draft& draft, const SeatedPlay& left) {
    const bool are_out = (held_in(draft) & any_of_cards(left.plays)) == 0;
    if (are_out && std::ranges::count(left.seats, std::optional<Seat>()) > 0) {
        throw InvalidDeal("under the cards that are left, say who led the first trick");
    }
    const Value::List given = items_in(draft.strict["hands"]);
    Value::List texts = items_in(draft.keys["hands"]);
    texts.resize(given.size());
    std::vector<Moves> hands;
    for (Seat seat = 0; seat < std::ssize(given); ++seat) {
        api::Cards hand = read_cards(given[seat]);
        const std::size_t held = hand.size();
        for (std::size_t place = 0; are_out && place < left.plays.size(); ++place) {
            if (left.seats[place] == seat) hand.push_back(left.plays[place]);
        }
        if (hand.size() > held) texts[seat] = dotted_in_order(hand);
        hands.push_back(api::moves_of(hand));
    }
    if (are_out && !left.plays.empty()) draft.keys.set("hands", texts);
    return hands;
}

// If the hands hold what they were passed, they become those that were dealt.
void take_back_passes(Value& keys, const std::vector<Moves>& hands,
                      const std::vector<api::PassedCards>& passes, const Rules& rules) {
    const auto has_arrived = [&](const api::PassedCards& pass) {
        return (any_of_cards(pass.cards) & ~hands[pass.receiver]) == 0;
    };
    if (passes.empty() || !std::ranges::all_of(passes, has_arrived)) return;
    Texts dealt;
    for (const Moves hand : before_passing(hands, passes)) {
        dealt.push_back(api::dotted(api::listed(hand), rules.ace_high));
    }
    keys.set("hands", dealt);
}

// A record's `taken` is only for the cards that went before its plays.
void drop_from_taken(Value& keys, Moves played) {
    const Value::List piles = items_in(keys["taken"]);
    const auto is_text = [](const Value& pile) { return pile.as<std::string>() != nullptr; };
    if (played == 0 || piles.empty() || !std::ranges::all_of(piles, is_text)) return;
    Texts kept;
    for (const Value& pile : piles) {
        Texts names = words_in(pile);
        for (const Move card : Each(played)) std::erase(names, api::name_of(card));
        kept.push_back(joined(names, " "));
    }
    keys.erase("taken");
    if (!joined(kept, "").empty()) keys.set("taken", kept);
}

void check_direction(Value& keys, Seat giver, Seat receiver, int players) {
    check_seat(giver, players, "giver");
    check_seat(receiver, players, "receiver");
    const auto direction = direction_of(giver, seat_bit(receiver), players);
    if (!direction) {
        throw InvalidDeal(words("no pass goes from ", seat_name(giver, players), " to ",
                                seat_name(receiver, players)));
    }
    const std::string way = api::name_of(Pass{*direction});
    if (!keys.has("passing")) keys.set("passing", way);
    if (const Texts said = words_in(keys["passing"]); said.empty() || said.back() != way) {
        throw InvalidDeal("two different directions are given for the pass");
    }
}

// Leaves only the cards under `key`. The ends of a single pass tell its direction.
void join_own_passes(Value& keys, std::string_view key, const Value& seat, int players) {
    const Value::List passes = items_in(keys[key]);
    Texts cards;
    for (const Value& pass : passes) {
        const Value& giver = pass.has("from") ? pass["from"] : seat;
        const Value& receiver = pass.has("to") ? pass["to"] : seat;
        if (passes.size() == 1 && !giver.is_null() && !receiver.is_null() && giver != receiver) {
            check_direction(keys, any_number(giver, "from"), any_number(receiver, "to"), players);
        }
        cards.push_back(api::names_of(read_cards(pass["cards"])));
    }
    if (!passes.empty()) keys.set(key, joined(cards, " "));
}

// The hand may be as it is now: after the pass, and without the cards that it has played.
// Where the cards received are not said, it stays as it was at the first lead, unless they show.
std::string own_hand_as_dealt(Draft& draft, const SeatedPlay& play, const Value& seat, int size) {
    api::Cards cards = read_cards(draft.strict["own_hand"]);
    const Moves typed = any_of_cards(cards);
    for (std::size_t place = 0; place < play.plays.size(); ++place) {
        if (!seat.is_null() && seat == play.seats[place]) cards.push_back(play.plays[place]);
    }
    const api::Cards passed = read_cards(draft.keys["passed"]);
    const bool is_before_pass = !passed.empty() && (any_of_cards(passed) & ~typed) == 0;
    if (is_before_pass && !play.plays.empty() && !draft.keys.has("received")) {
        const Moves others = any_of_cards(cards) & ~typed;
        if (count(others) < std::ssize(passed))
            throw InvalidDeal("give the cards received too: the plays do not show them all");
        draft.keys.set("received", api::names_of(api::listed(others)));
    }
    if (draft.keys.has("received") || play.plays.empty())
        cards.insert(cards.end(), passed.begin(), passed.end());
    const Moves received = any_of_cards(read_cards(draft.keys["received"]));
    Moves counted = received;
    api::Cards dealt;
    for (const Move card : cards) {
        if (!contains(counted, card)) dealt.push_back(card);
        counted |= bit(card);
    }
    // A hand that was typed whole is right, and a card that does not fit it is to be refused as
    // such.
    if (count(typed) == size && std::ssize(dealt) != size) {
        if (count(typed & any_of_cards(passed)) > count(typed & received))
            return dotted_in_order(api::listed(typed));
        if (const Moves missing = received & ~typed; missing != 0)
            throw InvalidDeal(
                words("received: ", move_name(lowest(missing)), " is not in the hand"));
        const Moves held = typed | any_of_cards(passed);
        std::erase_if(dealt, [&](Move card) { return !contains(held, card); });
    }
    return dotted_in_order(dealt);
}

// A table that is afloat is turned until the hand is in the usual seat.
void take_a_seat(Value& keys, int seat, const api::Rules& table) {
    const int shift = keys.has("is_afloat") ? usual_seat(table) - seat : 0;
    keys.set("seat", seat);
    for (const std::string_view key : {"seat", "dealer", "leader", "capot"}) {
        if (!keys.has(key)) continue;
        keys.set(key, round_the_table(any_number(keys[key], key) + shift, table.players()));
    }
}

}  // namespace

Value record_of_draft(Draft draft) {
    const api::Rules table = seat_the_table(draft);
    const Rules& rules = table.core();
    Value& keys = draft.keys;
    list_the_bids(keys, rules.players);
    seat_the_passes(draft, rules);
    const SeatedPlay play = list_the_plays(draft, rules);
    if (!keys.has("hands")) return keys;

    const auto passes = read_passes(draft.strict["passes"], rules.players);
    const SeatedPlay left = keys["is_passing"] == true ? as_if_played(passes) : play;
    keys.erase("is_passing");
    const std::vector<Moves> hands = at("hands", [&] { return put_back(draft, left); });
    take_back_passes(keys, hands, passes, rules);

    // In a full deal the plays tell what is broken, and what was taken from no hand is the widow.
    Moves played = any_of_cards(play.plays);
    if (count(hands.front()) == rules.hand_size && keys.has("plays")) {
        keys.erase("broken");
        played |= rules.to_moves(rules.pack) & ~held_in(draft);
    }
    drop_from_taken(keys, played);
    return keys;
}

Value view_of_draft(Draft draft) {
    const api::Rules table = stated_rules(draft.strict);
    Value& keys = draft.keys;
    if (items_in(keys["tricks"]).empty() && keys.has("turn")) {
        if (!keys.has("seat")) keys.set("seat", keys["turn"]);
        keys.erase("turn");
    }
    const SeatedPlay play = list_the_plays(draft, table.core());
    const Value seat = keys.has("seat") ? keys["seat"] : Value(play.turn);
    join_own_passes(keys, "passed", seat, table.players());
    join_own_passes(keys, "received", seat, table.players());
    const bool has_moved = !play.plays.empty() || keys.has("passed");
    Value view;
    view.set("hand", has_moved ? Value(own_hand_as_dealt(draft, play, seat, table.hand_size()))
                               : keys["own_hand"]);
    if (!seat.is_null()) take_a_seat(keys, any_number(seat, "seat"), table);

    if (keys.has("plays")) keys.erase("broken");
    // Without its cards, a pass is no part of a deal that has begun.
    if (keys.has("plays") && !keys.has("passed")) keys.erase("passing");
    keys.erase("own_hand").erase("is_afloat").erase("is_passing").erase("bidding");
    if (const auto* members = keys.as<Value::Object>()) {
        for (const auto& [key, value] : *members) view.set(key, value);
    }
    return view;
}

std::string dotted_in_order(const api::Cards& cards) {
    Texts holdings(suit_count);
    for (const Move card : cards) {
        api::moves_of({card});  // It refuses a bid.
        const std::string name = api::name_of(card);
        holdings[suit_count - 1 - suit_letters.find(name[1])] += name[0];
    }
    return joined(holdings, ".");
}

}  // namespace heartless
