#include "game/state.hpp"

#include <utility>

#include "game/errors.hpp"
#include "game/refusal.hpp"

namespace heartless {

State::State(Setup setup) : setup_(std::make_shared<const Setup>(std::move(setup))) {
    check(*setup_);
    replay(0);
}

Moves State::legal_moves() const {
    switch (phase_) {
        case Phase::play: return rules().to_moves(legal_cards(rules(), position_));
        case Phase::passing: return rules().to_moves(position_.hands[position_.turn]);
        case Phase::bidding: return bit(no_bid) | bit(capot_bid);
        case Phase::over: break;
    }
    return 0;
}

void State::push(Move move) {
    if (move >= move_count || !contains(legal_moves(), move)) {
        throw IllegalMove(why_illegal(*this, move));
    }
    history_[move_total()] = move;
    make(move);
}

Move State::pop() {
    if (move_total() == 0) throw IllegalMove("there is no move to take back");
    replay(move_total() - 1);
    return history_[move_total()];
}

std::vector<Trick> State::tricks() const {
    State rerun = *this;
    rerun.replay(passed_ + bid_);
    std::vector<Trick> tricks;
    const auto size = static_cast<std::size_t>(rules().players);
    for (auto rest = plays(); rest.size() >= size; rest = rest.subspan(size)) {
        const Seat leader = rerun.position_.leader;
        const auto cards = rest.first(size);
        for (const Move move : cards) rerun.make(move);
        tricks.push_back({leader, {cards.begin(), cards.end()}, rerun.position_.leader});
    }
    return tricks;
}

Scores State::scores() const {
    return phase_ == Phase::over ? final_scores(rules(), position_)
                                 : points_taken(rules(), position_);
}

// Starts again and makes the first `moves` of the history: so short a run that no move needs
// code to undo it.
void State::replay(std::size_t moves) {
    passed_ = bid_ = played_ = 0;
    position_ = {.hands = setup_->deal.hands,
                 .widow = setup_->deal.widow,
                 .capot = setup_->capot.value_or(no_seat),
                 .broken = rules().breaking == Breaking::none};
    if (const auto& ending = setup_->ending) {
        position_.ending = true;
        position_.taken = ending->taken;
        position_.trick_winners = all_seats(rules().players);
        position_.broken = position_.broken || ending->broken;
        position_.leader = position_.turn = ending->leader;
        phase_ = Phase::play;
    } else {
        next_pass();
    }
    for (const Move move : std::span(history_).first(moves)) make(move);
}

void State::make(Move move) {
    if (phase_ == Phase::play) {
        play(rules(), position_, rules().to_card(move));
        ++played_;
        if (is_over(position_)) phase_ = Phase::over;
    } else if (phase_ == Phase::passing) {
        pass(rules().to_card(move));
    } else {
        bid(move);
    }
}

void State::pass(Card card) {
    position_.hands[position_.turn] ^= bit(card);
    ++passed_;
    next_pass();
}

// Gives the turn to the first seat that still owes a card. If none does, all receive theirs.
void State::next_pass() {
    PerSeat<Cards> hands = position_.hands;
    auto chosen = passes();
    for (const Gift& gift : setup_->gifts) {
        if (std::cmp_less(chosen.size(), gift.size)) {
            phase_ = Phase::passing;
            position_.turn = gift.from;
            return;
        }
        for (const Move move : chosen.first(gift.size))
            hands[gift.to] |= rules().to_cards(bit(move));
        chosen = chosen.subspan(gift.size);
    }
    position_.hands = hands;
    if (setup_->bidding) {
        begin_bidding();
    } else {
        begin_play();
    }
}

void State::begin_bidding() {
    phase_ = Phase::bidding;
    position_.turn = seat_after(setup_->dealer, rules().players);
}

void State::bid(Move move) {
    ++bid_;
    if (move == capot_bid) position_.capot = position_.turn;
    if (move == capot_bid || position_.turn == setup_->dealer) {
        begin_play();
    } else {
        position_.turn = seat_after(position_.turn, rules().players);
    }
}

void State::begin_play() {
    phase_ = Phase::play;
    position_.leader = position_.turn = opening_leader(rules(), position_.hands, setup_->dealer);
}

}  // namespace heartless
