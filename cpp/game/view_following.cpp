// heartless/view.hpp: how a view follows a deal, card by card.
#include <utility>

#include "game/api.hpp"
#include "game/fields.hpp"
#include "game/refusal.hpp"
#include "game/view.hpp"
#include "heartless/view.hpp"

namespace heartless {
namespace {

// Into the first of the seat's passes, in this role, that has room.
void add_to_pass(Move card, Seat PlannedPass::* role, Knowledge& known) {
    for (const std::size_t place : own_passes(known, role)) {
        if (count(known.given[place]) == known.setup.planned_passes[place].size) continue;
        known.given[place] |= known.setup.rules.to_cards(bit(card));
        return;
    }
}

void see_arrive(const api::View& view, Move card, Knowledge& known) {
    api::Cards cards = known.arriving.value_or(api::Cards());
    cards.push_back(card);
    view.core().check_can_arrive(cards);
    if (view.core().awaited() > 1) {
        known.arriving = cards;
        return;
    }
    known.arriving.reset();
    for (const Move each : cards) {
        if (view.phase() == api::Phase::passing) {
            add_to_pass(each, &PlannedPass::to, known);
        } else {
            known.setup.deal.widow |= known.setup.rules.to_cards(bit(each));
        }
    }
}

void see_bid(const View& view, Move bid, Knowledge& known) {
    if (bid == capot_bid) known.setup.capot = view.turn();
    known.setup.bidding = bid == no_bid && view.turn() != known.setup.dealer;
    known.declined = known.setup.bidding ? known.declined + 1 : 0;
}

void see_play(const View& view, Move card, Knowledge& known) {
    const Rules& rules = view.rules();
    if (view.phase() == Phase::play &&
        (rules.to_cards(bit(card)) & known.voids[view.turn()]) != 0) {
        throw IllegalMove(words(seat_name(view.turn(), rules.players), " cannot play ",
                                move_name(card), ": it is said to be void"),
                          "not-in-hand");
    }
    known.plays.push_back(card);
    if (view.position().ending || std::ssize(known.plays) != rules.players) return;
    if (rules.widow == WidowTrick::first &&
        tricks_of(rules, view.start().leader, known.plays).front().winner == view.seat()) {
        known.arriving.emplace();
    }
}

Knowledge knowledge_after(const api::View& view, Move move) {
    const View& core = view.core();
    Knowledge known = core.knowledge();
    known.passer.reset();
    known.waiting = false;
    if (core.owed() > 0 || core.phase() == Phase::bidding) {
        view.example().push(move);  // It refuses in the usual words.
        core.owed() > 0 ? add_to_pass(move, &PlannedPass::from, known) : see_bid(core, move, known);
    } else if (core.awaited() > 0) {
        see_arrive(view, move, known);
    } else {
        see_play(core, move, known);
    }
    return known;
}

}  // namespace

api::View api::View::fitting(const Rules& rules, const Knowledge& known, Pass passing) {
    const auto with = [&](std::optional<Seat> leader, std::optional<Seat> supposed) {
        Knowledge tried = known;
        tried.leader = leader;
        tried.supposed_leader = supposed;
        const View view(rules, heartless::View(std::move(tried)), passing);
        view.example();  // A State holds the history to every rule.
        return view;
    };
    try {
        return with(known.leader, {});
    } catch (const Error&) {
        if (known.leader || std::ssize(known.plays) >= rules.players()) throw;
        std::vector<Seat> leaders;
        for (Seat seat = 0; seat < rules.players(); ++seat) {
            if (succeeds([&] { with(seat, {}); })) leaders.push_back(seat);
        }
        if (leaders.empty()) throw;
        return leaders.size() == 1 ? with(leaders.front(), {}) : with({}, leaders.front());
    }
}

api::View api::View::after(const Cards& cards, std::optional<Seat> leader) const {
    View view = *this;
    if (leader) {
        check_seat(*leader, rules_.players(), "leader");
        if (core_->knows_leader() && core_->start().leader != *leader)
            refuse_deal("the first lead is ", seat_name(core_->start().leader, rules_.players()),
                        "'s");
        Knowledge known = core_->knowledge();
        known.leader = leader;
        view = fitting(rules_, known, passing_);
    }
    for (const Move move : cards) {
        name_of(move);  // It refuses a number that is no move.
        const Knowledge known = knowledge_after(view, move);
        view = at(move_name(move), [&] { return fitting(rules_, known, passing_); });
    }
    const heartless::View& end = view.core();
    const bool takes_widow = end.phase() == heartless::Phase::over && end.unseen() != 0 &&
                             end.rules().widow == WidowTrick::last &&
                             end.position().leader == seat();
    if (!takes_widow) return view;
    Knowledge known = end.knowledge();
    known.setup.deal.widow = end.unseen();
    return fitting(rules_, known, passing_);
}

api::View api::View::rewound_to(const State& earlier) const {
    const Knowledge& own = core_->knowledge();
    Knowledge known = knowledge_of(earlier.core(), seat());
    known.totals = own.totals;
    known.history = own.history;
    known.past_pass = own.past_pass;
    known.first_trick_winner = own.first_trick_winner;
    return {rules_, heartless::View(std::move(known)), passing_};
}

}  // namespace heartless
