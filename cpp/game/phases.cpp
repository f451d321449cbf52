#include "game/phases.hpp"

#include <array>

namespace heartless {
namespace {

// For a few cards this beats `count`, which is a library call in the portable build.
bool are_fewer(Cards cards, int than) {
    for (; than > 1; --than) cards &= cards - 1;
    return than > 0 && cards == 0;
}

// The giver of the first pass that is not full, or `no_seat`. The turn only moves on, so the passes
// before the first of the seat that has it are full.
Seat next_giver(const Procedure& procedure, const Deal& deal, const Position& position) {
    PerSeat<int> due{};
    for (const PlannedPass& planned : procedure.planned_passes) {
        due[planned.from] += planned.size;
        if (due[position.turn] == 0) continue;
        const Cards passed = deal.hands[planned.from] ^ position.hands[planned.from];
        if (are_fewer(passed, due[planned.from])) return planned.from;
    }
    return no_seat;
}

Phase begin_bidding_or_play(const Rules& rules, const Procedure& procedure, Position& position) {
    if (!procedure.bidding) return begin_play(rules, procedure, position);
    position.turn = seat_after(procedure.dealer, rules.players);
    return Phase::bidding;
}

Phase pass(const Rules& rules, const Procedure& procedure, const Deal& deal,
           std::span<const Move> moves, Position& position) {
    const Cards card = rules.to_cards(bit(moves.back()));
    for (Cards& hand : position.hands) hand &= ~card;
    if (const Seat giver = next_giver(procedure, deal, position); giver != no_seat) {
        position.turn = giver;
        return Phase::passing;
    }
    std::array<Cards, most_moves> given;  // NOLINT(*-member-init): each pass has a move in it
    std::size_t planned_passes = 0;
    for_each_pass(rules, procedure, deal, moves, [&](const PlannedPass& /*planned*/, Cards cards) {
        given[planned_passes++] = cards;
    });
    return finish_passing(rules, procedure, std::span(given).first(planned_passes), position);
}

}  // namespace

Phase begin_deal(const Rules& rules, const Procedure& procedure, const Deal& deal,
                 Position& position) {
    position = {.hands = deal.hands,
                .widow = deal.widow,
                .capot = procedure.capot.value_or(no_seat),
                .broken = rules.breaking == Breaking::none};
    if (const auto& ending = procedure.ending) {
        position.ending = true;
        position.taken = ending->taken;
        position.trick_winners = all_seats(rules.players);
        position.broken = position.broken || ending->broken;
        position.leader = position.turn = ending->leader;
        return Phase::play;
    }
    if (procedure.planned_passes.empty()) return begin_bidding_or_play(rules, procedure, position);
    position.turn = procedure.planned_passes.front().from;
    return Phase::passing;
}

Phase pass_or_bid(const Rules& rules, const Procedure& procedure, const Deal& deal, Phase phase,
                  std::span<const Move> moves, Position& position) {
    return phase == Phase::passing ? pass(rules, procedure, deal, moves, position)
                                   : bid(rules, procedure, moves.back(), position);
}

int cards_owed(const Rules& rules, const Procedure& procedure, const Position& position,
               Seat seat) {
    int owed = count(position.hands[seat]) - rules.hand_size;
    for (const PlannedPass& planned : procedure.planned_passes)
        owed += planned.from == seat ? planned.size : 0;
    return owed;
}

Cards first_among(const Rules& rules, std::span<const Move> moves, Cards cards, int size) {
    Cards first = 0;
    for (const Move move : moves) {
        if (count(first) < size) first |= rules.to_cards(bit(move)) & cards;
    }
    return first;
}

// No card arrives until every seat has chosen.
Phase finish_passing(const Rules& rules, const Procedure& procedure, std::span<const Cards> given,
                     Position& position) {
    for (std::size_t planned = 0; planned < given.size(); ++planned) {
        position.hands[procedure.planned_passes[planned].to] |= given[planned];
    }
    return begin_bidding_or_play(rules, procedure, position);
}

// The first bid of capot stands, and the dealer speaks last.
Phase bid(const Rules& rules, const Procedure& procedure, Move move, Position& position) {
    if (move == no_bid && position.turn != procedure.dealer) {
        position.turn = seat_after(position.turn, rules.players);
        return Phase::bidding;
    }
    if (move == capot_bid) position.capot = position.turn;
    return begin_play(rules, procedure, position);
}

Phase begin_play(const Rules& rules, const Procedure& procedure, Position& position) {
    position.leader = position.turn = opening_leader(rules, position.hands, procedure.dealer);
    return Phase::play;
}

}  // namespace heartless
