#include "game/phases.hpp"

#include <array>

namespace heartless {
namespace {

// The giver of the first gift that is not full, or `no_seat`.
Seat next_giver(const Rules& rules, const Procedure& procedure, const Position& position) {
    PerSeat<int> due{};
    for (const Gift& gift : procedure.gifts) {
        due[gift.from] += gift.size;
        if (count(position.hands[gift.from]) > rules.hand_size - due[gift.from]) return gift.from;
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
    if (const Seat giver = next_giver(rules, procedure, position); giver != no_seat) {
        position.turn = giver;
        return Phase::passing;
    }
    std::array<Cards, most_moves> given;  // NOLINT(*-member-init): each gift has a move in it
    std::size_t gifts = 0;
    for_each_gift(rules, procedure, deal, moves,
                  [&](const Gift& /*gift*/, Cards cards) { given[gifts++] = cards; });
    return finish_passing(rules, procedure, std::span(given).first(gifts), position);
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
    if (procedure.gifts.empty()) return begin_bidding_or_play(rules, procedure, position);
    position.turn = procedure.gifts.front().from;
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
    for (const Gift& gift : procedure.gifts) owed += gift.from == seat ? gift.size : 0;
    return owed;
}

// No card arrives until every seat has chosen.
Phase finish_passing(const Rules& rules, const Procedure& procedure, std::span<const Cards> given,
                     Position& position) {
    for (std::size_t gift = 0; gift < given.size(); ++gift) {
        position.hands[procedure.gifts[gift].to] |= given[gift];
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
