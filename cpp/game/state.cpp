#include "game/state.hpp"

#include <utility>

#include "game/refusal.hpp"
#include "heartless/errors.hpp"

namespace heartless {

std::vector<Trick> tricks_of(const Rules& rules, Seat leader, std::span<const Move> plays) {
    std::vector<Trick> tricks;
    const auto size = static_cast<std::size_t>(rules.players);
    for (; plays.size() >= size; plays = plays.subspan(size)) {
        const auto cards = plays.first(size);
        Position position{.leader = leader, .turn = leader};
        for (const Move move : cards) play(rules, position, rules.to_card(move));
        tricks.push_back({leader, {cards.begin(), cards.end()}, position.leader});
        leader = position.leader;
    }
    return tricks;
}

State::State(Setup setup) : setup_(std::make_shared<const Setup>(std::move(setup))) {
    check(*setup_);
    replay(0);
}

void State::push(Move move) {
    if (move >= move_count || !contains(legal_moves(), move)) {
        throw why_illegal(*this, move);
    }
    history_[move_total()] = move;
    make_next_move();
}

void State::pass(Seat seat, Move move) {
    if (owed(seat) == 0 || move >= no_bid ||
        !contains(passable(rules(), position_.hands[seat]), rules().to_card(move))) {
        throw why_not_passed(*this, seat, move);
    }
    history_[move_total()] = move;
    make_next_move();
}

void State::pass_all(Seat seat, std::span<const Move> cards) {
    if (cards.empty() || std::cmp_not_equal(cards.size(), owed(seat))) {
        throw why_not_a_whole_pass(*this, seat, static_cast<int>(cards.size()));
    }
    State next = *this;
    for (const Move card : cards) next.pass(seat, card);
    *this = std::move(next);
}

void State::repeat(Move move) {
    for (Seat seat = 0; phase_ == Phase::passing && seat < rules().players; ++seat) {
        if (contains(rules().to_moves(position_.hands[seat]), move)) return pass(seat, move);
    }
    push(move);
}

Move State::pop() {
    if (move_total() == 0) throw IllegalMove("there is no move to take back", "no-move-to-undo");
    replay(move_total() - 1);
    return history_[move_total()];
}

std::vector<Trick> State::tricks() const {
    State at_first_lead = *this;
    at_first_lead.replay(passed_ + bid_);
    return tricks_of(rules(), at_first_lead.position_.leader, plays());
}

Scores State::scores() const {
    return phase_ == Phase::over ? final_scores(rules(), position_)
                                 : points_taken(rules(), position_);
}

// Starts again and makes the first `total` moves of the history: so short a run that no move needs
// code to undo it.
void State::replay(std::size_t total) {
    passed_ = bid_ = played_ = 0;
    phase_ = begin_deal(rules(), *setup_, setup_->deal, position_);
    while (move_total() < total) make_next_move();
}

// The move is already in the history.
void State::make_next_move() {
    if (phase_ == Phase::play) {
        play(rules(), position_, rules().to_card(history_[move_total()]));
        ++played_;
        if (is_over(position_)) phase_ = Phase::over;
    } else {
        ++(phase_ == Phase::passing ? passed_ : bid_);
        phase_ = pass_or_bid(rules(), *setup_, setup_->deal, phase_, moves(), position_);
    }
}

}  // namespace heartless
