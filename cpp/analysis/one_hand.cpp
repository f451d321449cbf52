#include "analysis/one_hand.hpp"

#include "game/fields.hpp"
#include "game/rules.hpp"
#include "game/text.hpp"
#include "game/titles.hpp"

namespace heartless::api::analysis {
namespace {

void check_is_as_dealt(const Rules& rules, const Cards& hand) {
    if (std::ssize(hand) == rules.hand_size()) return;
    std::string other_table;
    for (const int players : table_sizes(rules.game())) {
        Options changes;
        changes.players = players;
        succeeds([&] {
            if (rules.with(changes).hand_size() != std::ssize(hand)) return;
            other_table = words("; or, if ", players, " play, give --option players=", players);
        });
    }
    throw Error(words("the hand has ", counted(std::ssize(hand), "card"), ", and ", rules.players(),
                      " players are dealt ", rules.hand_size(),
                      " each: give it as it was dealt, with the cards since played; or else give "
                      "the cards of the earlier tricks with --gone",
                      other_table));
}

void fill_in_start(const Rules& rules, Value& keys) {
    const auto lists_cards = [&](std::string_view key) { return !read_cards(keys[key]).empty(); };
    const bool has_begun = lists_cards("plays");
    const bool has_passed = lists_cards("passed") || lists_cards("received");
    keys.set("bidding", rules.core().capot_bids && !keys.has("capot") && !has_begun);
    if (keys.has("passing")) return;
    if (has_passed && rules.passing().size() > 1) {
        throw Error("say which way the cards went, as in --passing left");
    }
    if (has_passed || !has_begun) keys.set("passing", name_of(rules.passing().front()));
}

View view_on_turn(const Rules& rules, const Value& keys) {
    const View view = View::read_told(rules, keys);
    check_on_turn(view);
    return view;
}

}  // namespace

void check_on_turn(const View& view) {
    if (view.phase() == Phase::over) {
        throw Error("the deal is over: `heartless review` goes through it");
    }
    if (view.phase() == Phase::play && view.turn() != view.seat() && view.plays().empty() &&
        view.rules().core().opening != Opening::eldest && !view.example().is_ending()) {
        throw Error(words("the holder of the lowest club opens the play, so ",
                          seat_title(view.rules(), view.seat()),
                          " cannot have that lead: give every card up to its turn"));
    }
    if (view.turn() != view.seat()) {
        throw Error(words("it is not ", seat_title(view.rules(), view.seat()),
                          "'s turn: give every card up to that"));
    }
}

View view_of_hand(const Rules& rules, Value keys) {
    check_is_as_dealt(rules, read_cards(keys["hand"]));
    fill_in_start(rules, keys);
    if (keys.has("seat")) return view_on_turn(rules, keys);
    for (int step = 0; step < rules.players(); ++step) {
        keys.set("seat", (usual_seat(rules) + step) % rules.players());
        if (succeeds([&] { view_on_turn(rules, keys); })) return view_on_turn(rules, keys);
    }
    return view_on_turn(rules, keys.set("seat", usual_seat(rules)));  // Its error is the one told.
}

}  // namespace heartless::api::analysis
