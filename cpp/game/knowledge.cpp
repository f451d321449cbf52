#include "game/knowledge.hpp"

#include <algorithm>

#include "game/words.hpp"

namespace heartless {
namespace {

std::vector<Cards> passes_seen(const State& state, Seat seat) {
    std::vector<Cards> given;
    const Setup& setup = state.setup();
    for_each_pass(setup.rules, setup, setup.deal, state.passes(),
                  [&](const PlannedPass& planned, Cards cards) {
                      const bool arrived = planned.to == seat && state.phase() != Phase::passing;
                      given.push_back(planned.from == seat || arrived ? cards : 0);
                  });
    return given;
}

}  // namespace

Knowledge knowledge_of(const State& state, Seat seat) {
    check_seat(seat, state.rules().players, "seat");
    const Position& position = state.position();
    const Deal& deal = state.setup().deal;
    Knowledge known;
    known.setup = state.setup();
    known.setup.deal = {.widow = deal.widow & position.taken[seat]};
    known.setup.deal.hands[seat] = deal.hands[seat];
    known.seat = seat;
    known.given = passes_seen(state, seat);
    const auto involves_seat = [seat](const PlannedPass& planned) { return planned.from == seat; };
    known.waiting = state.phase() == Phase::passing &&
                    std::ranges::none_of(state.setup().planned_passes, involves_seat);
    known.plays.assign(state.plays().begin(), state.plays().end());
    if (state.phase() == Phase::passing) known.passer = state.turn();
    if (state.phase() == Phase::bidding) known.declined = static_cast<int>(state.bids().size());
    if (state.phase() >= Phase::play) {
        known.setup.bidding = false;
        if (position.capot != no_seat) known.setup.capot = position.capot;
        // With a whole trick played, the seat's own card shows who led.
        if (position.tricks_played == 0) known.leader = position.leader;
    }
    if (position.ending) {
        for (const Cards hand : deal.hands) known.unseen |= hand;
        known.unseen = (known.unseen | deal.widow) & ~deal.hands[seat];
    }
    return known;
}

std::vector<std::size_t> own_passes(const Knowledge& known, Seat PlannedPass::* role) {
    const std::vector<PlannedPass>& passes = known.setup.planned_passes;
    const int players = known.setup.rules.players;
    std::vector<std::size_t> places;
    for (int steps = 0; steps < players; ++steps) {
        const Seat other = seat_after(known.seat, players, steps);
        for (std::size_t place = 0; place < passes.size(); ++place) {
            const PlannedPass& planned = passes[place];
            if (planned.*role == known.seat && planned.from + planned.to == known.seat + other) {
                places.push_back(place);
            }
        }
    }
    return places;
}

}  // namespace heartless
