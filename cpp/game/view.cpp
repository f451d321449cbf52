#include "game/view.hpp"

#include <utility>

#include "game/refusal.hpp"

namespace heartless {

View::View(Knowledge known) : known_(std::move(known)) {
    if (known_.memory) take_memory(*known_.memory);
    take_hand();
    if (known_.memory) recall_tricks(*known_.memory);
    if (phase_ == Phase::passing) exchange();
    if (known_.past_pass != PastPass()) take_past_pass();
    for (int bids = 0; bids < known_.declined && phase_ == Phase::bidding; ++bids) {
        phase_ = bid(rules(), known_.setup, no_bid, position_);
    }
    if (phase_ == Phase::play) {
        // The hidden hands cannot show who holds the lowest club.
        position_.leader = position_.turn = first_leader();
    } else if (!known_.plays.empty()) {
        refuse_deal("no card is played until the ",
                    phase_ == Phase::passing ? "passing" : "bidding", " is over");
    }
    start_ = position_;
    for (const Move move : known_.plays) observe(move);
    take_widow();
    take_voids();
    if (!known_.arriving) return;
    if (awaited() <= 0 || position_.trick_size > 0 || position_.tricks_played > 1)
        refuse_deal("arriving is for the first cards of a pass or a widow that comes next");
    check_can_arrive(*known_.arriving);
}

int View::awaited() const {
    int cards = 0;
    if (phase_ == Phase::passing && owed_ == 0) {
        for (const PlannedPass& planned : known_.setup.planned_passes)
            cards += planned.to == seat() ? planned.size : 0;
    } else if (phase_ == Phase::play && rules().widow == WidowTrick::first && !position_.ending &&
               position_.first_trick_winner == seat() && known_.setup.deal.widow == 0) {
        cards = rules().widow_size;
    }
    return cards - (known_.arriving ? static_cast<int>(known_.arriving->size()) : 0);
}

Moves View::legal_moves() const {
    if (turn() != seat() || known_.arriving) return 0;
    return heartless::legal_moves(rules(), phase_, position_);
}

std::vector<Trick> View::tricks() const { return tricks_of(rules(), start_.leader, known_.plays); }

Scores View::scores() const {
    Position known = position_;
    known.turn = seat();
    if (phase_ != Phase::over) {
        known.hands[seat()] |= unseen_;  // A seat that has no cards left would mean the end.
        return points_taken(rules(), known);
    }
    // Whatever has not been played can only be the widow.
    if (rules().widow == WidowTrick::last) {
        known.taken[known.leader] |= unseen_;
    } else if (!known.ending) {
        known.taken[known.first_trick_winner] |= unseen_;
    }
    return final_scores(rules(), known);
}

Sight View::sight() const {
    Sight sight{.procedure = &known_.setup,
                .seat = seat(),
                .phase = phase_,
                .turn = known_.passer.value_or(turn()),
                .position = position_,
                .unseen = unseen_,
                .played = played_,
                .voids = voids_,
                .plays = known_.plays,
                .first_leader = start_.leader};
    for (std::size_t i = 0; i < known_.setup.planned_passes.size(); ++i) {
        const PlannedPass& planned = known_.setup.planned_passes[i];
        if (planned.from == seat()) sight.passed_to[planned.to] |= known_.given[i];
        if (planned.to == seat()) sight.received_from[planned.from] |= known_.given[i];
    }
    return sight;
}

View View::with_history(MatchHistory history) const {
    View view = *this;
    view.known_.history = std::move(history);
    return view;
}

View View::suspecting(const Demands& demands) const {
    View view = *this;
    view.suspicions_ = std::make_shared<const Demands>(demands);
    return view;
}

void View::take_hand() {
    const Setup& setup = known_.setup;
    check_seat(seat(), rules().players, "seat");
    const Cards dealt = setup.deal.hands[seat()];
    check_in_pack(rules(), dealt | setup.deal.widow | known_.unseen);
    dealt_size_ = count(dealt);
    Deal seen;
    seen.hands[seat()] = dealt;
    phase_ = begin_deal(rules(), setup, seen, position_);
    if (!setup.ending) {
        if (known_.first_trick_winner) refuse_deal("only an ending leaves out its first trick");
        if (dealt_size_ != rules().hand_size) {
            refuse_deal("the hand has ", card_count(dealt_size_), ", and needs the ",
                        rules().hand_size, " that were dealt, with any since passed or played");
        }
        unseen_ = rules().pack & ~dealt;
        return;
    }
    unseen_ = known_.unseen;
    position_.first_trick_winner = known_.first_trick_winner.value_or(no_seat);
    if ((unseen_ & dealt) != 0)
        refuse_deal("the hand holds the unseen ", card_names(rules(), unseen_ & dealt));
    if (count(unseen_) < dealt_size_ * (rules().players - 1)) {
        refuse_deal("the other hands need ", card_count(dealt_size_ * (rules().players - 1)),
                    ", and ", count(unseen_), " are unseen");
    }
    if (const int most = dealt_size_ * (rules().players - 1) + rules().widow_size;
        count(unseen_) > most) {
        refuse_deal("the other hands and any widow hold at most ", card_count(most), ", and ",
                    count(unseen_), " are unseen");
    }
}

void View::exchange() {
    const auto& planned_passes = known_.setup.planned_passes;
    PerSeat<Cards> sent{};
    Cards received = 0;
    int awaited = 0;
    for (std::size_t i = 0; i < planned_passes.size(); ++i) {
        const Cards cards = known_.given.at(i);
        check_in_pack(rules(), cards);
        const bool seen = planned_passes[i].from == seat() || planned_passes[i].to == seat();
        if (count(cards) > (seen ? planned_passes[i].size : 0)) {
            refuse_deal("the pass from ", seat_name(planned_passes[i].from, rules().players),
                        " holds more cards than the seat can have seen");
        }
        if (const Cards barred = cards ^ passable(rules(), cards); barred != 0) {
            throw why_unpassable(rules(), planned_passes[i].from, rules().to_move(lowest(barred)));
        }
        if (planned_passes[i].from == seat()) {
            if ((cards & ~hand()) != 0) {
                refuse_deal("the hand as dealt lacks the passed ",
                            card_names(rules(), cards & ~hand()));
            }
            position_.hands[seat()] ^= cards;
            sent[planned_passes[i].to] |= cards;
            owed_ += planned_passes[i].size - count(cards);
        } else if (planned_passes[i].to == seat()) {
            if ((cards & ~unseen_) != 0) {
                refuse_deal("the hand as dealt holds the received ",
                            card_names(rules(), cards & ~unseen_));
            }
            received |= cards;
            awaited += planned_passes[i].size - count(cards);
        }
    }
    if (owed_ > 0 || awaited > 0 || known_.waiting) {
        if (received != 0) refuse_deal("cards are received all at once, when all have been passed");
        position_.turn = owed_ > 0 ? seat() : no_seat;
        return;
    }
    finish_exchange(sent);
}

void View::finish_exchange(const PerSeat<Cards>& sent) {
    phase_ = finish_passing(rules(), known_.setup, known_.given, position_);
    // Other hands stay empty, even of the cards that the seat has passed to them.
    for (Seat other = 0; other < rules().players; ++other) position_.hands[other] &= ~sent[other];
    unseen_ = (unseen_ | known_.setup.deal.hands[seat()]) & ~hand();
    note_passed(sent);
}

void View::take_past_pass() {
    Cards passed = 0;
    Cards received = 0;
    for (Seat other = 0; other < rules().players; ++other) {
        passed |= known_.past_pass.passed_to[other];
        received |= known_.past_pass.received_from[other];
    }
    check_in_pack(rules(), passed | received);
    if (const Cards barred = (passed | received) & rules().unpassable; barred != 0)
        refuse_deal("no seat may pass ", card_names(rules(), barred));
    const Cards widow = known_.memory ? known_.memory->widow : 0;
    if (const Cards kept = passed & (hand() | received | widow); kept != 0)
        refuse_deal("the seat has had ", card_names(rules(), kept), " since, so it was not passed");
    if (const Cards lost = received & unseen_; lost != 0)
        refuse_deal("the received ", card_names(rules(), lost), " must be in the hand, or gone");
    note_passed(known_.past_pass.passed_to);
}

void View::check_can_arrive(const std::vector<Move>& cards) const {
    Cards free = unseen_;
    for (const Cards passed : passed_to_) free &= ~passed;
    if (phase_ == Phase::passing) free = passable(rules(), free);
    for (const Move move : cards) {
        const Cards card = rules().to_cards(bit(move));
        if ((card & free) == 0) {
            const bool is_pass = phase_ == Phase::passing;
            const bool is_barred = is_pass && (card & rules().unpassable) != 0;
            throw IllegalMove(
                words(seat_name(seat(), rules().players),
                      is_pass ? "" : " took the widow, whose cards come before its lead. It",
                      " cannot receive ", move_name(move), ": ",
                      is_barred ? "no seat may pass it"
                                : "it has been seen, or is not in this game's pack"),
                is_barred ? "unpassable" : "not-in-hand");
        }
        free ^= card;
    }
}

void View::note_passed(const PerSeat<Cards>& sent) {
    passed_to_ = sent;
    for (Seat other = 0; other < rules().players; ++other) {
        for (Seat holder = 0; holder < rules().players; ++holder) {
            if (holder != other) lacks_[other] |= sent[holder];
        }
    }
}

}  // namespace heartless
