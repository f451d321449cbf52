// A position as a page draws it.
#include "analysis/table.hpp"

#include <algorithm>

#include "analysis/notes.hpp"
#include "analysis/sentences.hpp"
#include "analysis/turns.hpp"
#include "game/api.hpp"
#include "game/titles.hpp"
#include "game/words.hpp"
#include "heartless/reports.hpp"

namespace heartless::api::analysis {
namespace {

std::string caption(const State& state) {
    if (const auto trick = trick_number(state)) return words("Trick ", *trick);
    return state.is_over() ? "Points taken" : words("The ", name_of(state.phase()));
}

Texts passes_seen(const State& state, std::optional<Seat> viewer) {
    const Rules& rules = state.rules();
    Texts lines;
    for (const auto& [giver, receiver, cards, size] : state.passes()) {
        const bool has_arrived = receiver == viewer && state.phase() != Phase::passing;
        const bool is_seen = !viewer || giver == viewer || has_arrived;
        if (cards.empty() || !is_seen) continue;
        lines.push_back(words(seat_title(rules, giver), " passed ", card_faces(rules, cards),
                              " to ", seat_title(rules, receiver), "."));
    }
    return lines;
}

Texts remarks(const State& state, std::optional<Seat> viewer, const Cards& hidden) {
    const Rules& rules = state.rules();
    Texts lines = passes_seen(state, viewer);
    if (const auto bidder = state.capot()) {
        lines.push_back(seat_title(rules, *bidder) + " has bid capot.");
        if (has_capot_failed(state)) lines.emplace_back("The capot has failed.");
        if (state.is_over() && !has_capot_failed(state)) lines.emplace_back("The capot is made.");
    }
    if (state.phase() == Phase::play && !state.broken())
        lines.emplace_back("Hearts are not broken.");
    const std::vector<Trick> tricks = state.tricks();
    if (rules.core().widow == WidowTrick::first && !tricks.empty() && !state.is_ending()) {
        const Cards widow = listed(rules.core().to_moves(state.core().setup().deal.widow));
        const bool is_known = (moves_of(widow) & moves_of(hidden)) == 0;
        lines.push_back(words(seat_title(rules, tricks.front().winner), " took the widow: ",
                              is_known ? card_faces(rules, widow) : "face down", "."));
    }
    if (const auto maker = state.slam_maker(); maker && state.is_over()) {
        lines.push_back(seat_title(rules, *maker) + " has shot the moon.");
    }
    return lines;
}

// The cards with a value among those that the seat has taken, less those that are `hidden`.
Cards counting_cards(const State& state, Seat seat, const Cards& hidden) {
    Cards cards = state.taken(seat);
    std::erase_if(cards, [&](Move card) {
        return state.rules().value_of(card) == 0 || std::ranges::count(hidden, card) != 0;
    });
    return cards;
}

// What the viewer sees, or all of it where there is no `view`.
Value::Object cards_seen(const State& state, const std::optional<View>& view) {
    const Rules& rules = state.rules();
    const auto shown = [&](const Cards& cards, std::optional<Seat> holder) {
        const bool is_hidden = view && view->seat() != holder;
        return is_hidden ? Value(Value::List(cards.size())) : Value(held_names(rules, cards));
    };
    const Cards hidden = view ? view->unseen() : Cards();
    Value::List hands;
    Value::List taken;
    for (Seat seat = 0; seat < rules.players(); ++seat) {
        const Cards counting = counting_cards(state, seat, hidden);
        hands.push_back(shown(state.is_over() ? counting : state.hand(seat), seat));
        taken.emplace_back(held_names(rules, state.is_over() ? Cards() : counting));
    }
    const bool may_move = !view || view->seat() == state.turn();
    return {{"viewer", view ? view->seat() : Value()},
            {"legal", held_names(rules, may_move ? state.legal_moves() : Cards())},
            {"hands", std::move(hands)},
            {"widow", shown(state.widow(), std::nullopt)},
            {"points", view ? view->scores() : state.scores()},
            {"taken", std::move(taken)},
            {"received",
             held_names(rules, view && state.tricks().empty() ? view->received() : Cards())}};
}

// `view` is the viewer's, while any card is hidden.
Value picture_seen(const State& state, std::optional<Seat> viewer,
                   const std::optional<View>& view) {
    const Rules& rules = state.rules();
    Value picture = cards_seen(state, view);
    picture.set("phase", name_of(state.phase())).set("stage", caption(state));
    picture.set("seat", state.turn())
        .set("remarks", remarks(state, viewer, view ? view->unseen() : Cards()));

    const std::optional<Seat> leader = state.leader();
    picture.set("trick", leader ? trick_picture(rules, *leader, state.trick(), {}) : Value());
    const std::vector<Trick> tricks = state.tricks();
    const Trick* last = tricks.empty() ? nullptr : &tricks.back();
    return picture.set(
        "last_trick",
        last != nullptr ? trick_picture(rules, last->leader, last->cards, last->winner) : Value());
}

}  // namespace

bool has_capot_failed(const State& state) {
    const std::optional<Seat> bidder = state.capot();
    return bidder && !took_every_trick(state.rules().core(), state.core().position(), *bidder);
}

Texts held_names(const Rules& rules, const Cards& cards) {
    Texts names;
    for (const Move card : as_held(rules, cards)) names.push_back(name_of(card));
    return names;
}

Value trick_picture(const Rules& rules, Seat leader, const Cards& cards,
                    std::optional<Seat> winner) {
    Value::Object by_seat;
    for (int order = 0; order < std::ssize(cards); ++order) {
        by_seat.push_back(
            {word(seat_after(leader, rules.players(), order)), name_of(cards[order])});
    }
    return Value::Object{{"cards", std::move(by_seat)}, {"leader", leader}, {"winner", winner}};
}

}  // namespace heartless::api::analysis

namespace heartless::api {

// `bottom` is the seat that is nearest the reader.
Value table_of(const State& state) {
    const Rules& rules = state.rules();
    const Texts names = analysis::player_names(state);
    std::size_t hand_size = 0;
    Value::List seats;
    for (Seat seat = 0; seat < rules.players(); ++seat) {
        hand_size = std::max(hand_size, state.dealt_hand(seat).size());
        seats.emplace_back(
            Value::Object{{"title", seat_title(rules, seat)}, {"name", names[seat]}});
    }
    return Value::Object{{"title", title(rules)},
                         {"notes", analysis::meta_notes(state)},
                         {"feat", analysis::feat(rules)},
                         {"hand_size", hand_size},
                         {"has_slams", rules.core().slam != Slam::none},
                         {"has_partners", rules.core().partners != Partners::none},
                         {"bottom", usual_seat(rules)},
                         {"seats", std::move(seats)}};
}

Value picture_of(const State& state, std::optional<Seat> viewer) {
    if (viewer) check_seat(*viewer, state.rules().players(), "viewer");
    std::optional<View> view;
    if (viewer && !state.is_over()) view.emplace(state, viewer);
    return analysis::picture_seen(state, viewer, view);
}

// Its example shows the same, but for whose turn it is while all are passing.
Value picture_of(const View& view) {
    const bool is_over = view.phase() == Phase::over;
    Value picture = analysis::picture_seen(view.example(), view.seat(),
                                           is_over ? std::nullopt : std::optional(view));
    if (!view.leader()) picture.set("trick", Value());
    return picture.set("seat", view.turn())
        .set("legal", analysis::held_names(view.rules(), view.legal_moves()));
}

}  // namespace heartless::api
