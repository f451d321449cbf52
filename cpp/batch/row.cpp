#include "batch/row.hpp"

#include <algorithm>

namespace heartless {
namespace {

void begin_play(const Rules& rules, const Plan& plan, Row& row) {
    row.phase = Phase::play;
    Position& position = row.position;
    position.leader = position.turn = opening_leader(rules, position.hands, plan.dealer);
}

// Gives the turn to the seat that owes the next card. If none does, all receive theirs.
void next_pass(const Rules& rules, const Story& story, Row& row) {
    const Plan& plan = *story.plan;
    if (row.moves_made < plan.gift_of_card.size()) {
        row.phase = Phase::passing;
        row.position.turn = plan.gift_of_card[row.moves_made].from;
        return;
    }
    for (std::size_t card = 0; card < plan.gift_of_card.size(); ++card) {
        row.position.hands[plan.gift_of_card[card].to] |= rules.to_cards(bit(story.moves[card]));
    }
    if (plan.bidding) {
        row.phase = Phase::bidding;
        row.position.turn = seat_after(plan.dealer, rules.players);
    } else {
        begin_play(rules, plan, row);
    }
}

}  // namespace

Plan::Plan(const Setup& setup)
    : dealer(setup.dealer),
      gifts(setup.gifts),
      bidding(setup.bidding),
      capot(setup.capot),
      ending(setup.ending) {
    for (const Gift& gift : gifts) gift_of_card.insert(gift_of_card.end(), gift.size, gift);
}

void begin(const Rules& rules, const Story& story, Row& row) {
    row = {.position = {.hands = story.deal.hands,
                        .widow = story.deal.widow,
                        .capot = story.plan->capot.value_or(no_seat),
                        .broken = rules.breaking == Breaking::none}};
    if (const auto& ending = story.plan->ending) {
        Position& position = row.position;
        position.ending = true;
        position.taken = ending->taken;
        position.trick_winners = all_seats(rules.players);
        position.broken = position.broken || ending->broken;
        position.leader = position.turn = ending->leader;
    } else {
        next_pass(rules, story, row);
    }
}

void pass_or_bid(const Rules& rules, const Story& story, Row& row, Move move) {
    Position& position = row.position;
    ++row.moves_made;
    if (row.phase == Phase::passing) {
        position.hands[position.turn] ^= rules.to_cards(bit(move));
        next_pass(rules, story, row);
    } else if (move == no_bid && position.turn != story.plan->dealer) {
        position.turn = seat_after(position.turn, rules.players);
    } else {
        if (move == capot_bid) position.capot = position.turn;
        begin_play(rules, *story.plan, row);
    }
}

std::span<const Move> passed_cards(const Story& story, const Row& row) {
    return {story.moves.data(),
            std::min<std::size_t>(row.moves_made, story.plan->gift_of_card.size())};
}

State to_state(const Rules& rules, const Story& story, const Row& row) {
    const Plan& plan = *story.plan;
    State state(
        {rules, story.deal, plan.dealer, plan.gifts, plan.bidding, plan.capot, plan.ending});
    for (const Move move : std::span(story.moves).first(row.moves_made)) state.push(move);
    return state;
}

void from_state(const State& state, Story& story, Row& row) {
    const Rules& rules = state.rules();
    story.plan = std::make_shared<const Plan>(state.setup());
    story.deal = state.setup().deal;
    begin(rules, story, row);
    for (const auto moves : {state.passes(), state.bids(), state.plays()}) {
        for (const Move move : moves) {
            story.moves[row.moves_made] = move;
            if (row.phase == Phase::play) {
                play_card(rules, row, rules.to_card(move));
            } else {
                pass_or_bid(rules, story, row, move);
            }
        }
    }
}

}  // namespace heartless
