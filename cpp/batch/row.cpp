#include "batch/row.hpp"

namespace heartless {

void begin(const Rules& rules, const Story& story, Row& row) {
    row.phase = begin_deal(rules, *story.procedure, story.deal, row.position);
    row.voids = 0;
    row.moves_made = 0;
}

void pass_or_bid(const Rules& rules, const Story& story, Row& row) {
    ++row.moves_made;
    row.phase = pass_or_bid(rules, *story.procedure, story.deal, row.phase,
                            moves_so_far(story, row), row.position);
}

void make_move(const Rules& rules, Story& story, Row& row, Move move) {
    story.moves[row.moves_made] = move;
    if (row.phase == Phase::play) {
        play_card(rules, row, rules.to_card(move));
    } else {
        pass_or_bid(rules, story, row);
    }
}

Sight sight_of(const Rules& rules, const Story& story, const Row& row, Seat seat) {
    const Position& position = row.position;
    const bool is_passing = row.phase == Phase::passing;
    const std::span moves = moves_so_far(story, row);
    Sight sight{.procedure = story.procedure.get(),
                .seat = seat,
                .phase = row.phase,
                .turn = row.phase == Phase::over ? no_seat : position.turn,
                .position = position,
                .voids = row.voids,
                .plays = moves.last(position.tricks_played * rules.players + position.trick_size),
                .first_leader = position.leader};

    PerSeat<Cards> hands = story.deal.hands;  // As they are at the first lead.
    for_each_pass(rules, *story.procedure, story.deal, moves,
                  [&](const PlannedPass& planned, Cards cards) {
                      sight.passed_to[planned.to] |= cards & all_if(planned.from == seat);
                      if (is_passing) return;
                      sight.received_from[planned.from] |= cards & all_if(planned.to == seat);
                      hands[planned.from] ^= cards;
                      hands[planned.to] ^= cards;
                  });

    const Cards first_lead = sight.plays.empty() ? 0 : rules.to_cards(bit(sight.plays.front()));
    sight.unseen = story.deal.widow & ~position.taken[seat];
    sight.position.widow = 0;
    for (Seat any = 0; any < rules.players; ++any) {
        const Cards hidden = all_if(any != seat);
        sight.played[any] = is_passing ? 0 : hands[any] & ~position.hands[any];
        sight.unseen |= hands[any] & ~sight.played[any] & hidden;
        sight.position.hands[any] &= ~hidden;
        sight.position.taken[any] &= ~(story.deal.widow & hidden);
        sight.first_leader = (hands[any] & first_lead) != 0 ? any : sight.first_leader;
    }
    return sight;
}

State to_state(const Rules& rules, const Story& story, const Row& row) {
    State state({*story.procedure, rules, story.deal});
    for (const Move move : moves_so_far(story, row)) state.repeat(move);
    return state;
}

void from_state(const State& state, Story& story, Row& row) {
    const Rules& rules = state.rules();
    const Procedure& procedure = state.setup();
    if (story.procedure == nullptr || *story.procedure != procedure) {
        story.procedure = std::make_shared<const Procedure>(procedure);
    }
    story.deal = state.setup().deal;
    begin(rules, story, row);
    for (const Move move : state.moves()) make_move(rules, story, row, move);
}

}  // namespace heartless
