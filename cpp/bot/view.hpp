// What one seat knows of a deal, and what follows from it.
#pragma once

#include <optional>
#include <vector>

#include "bot/memory.hpp"
#include "game/sight.hpp"
#include "game/state.hpp"

namespace heartless::bot {

// What the seat has been told, and no more.
struct Facts {
    Setup setup;  // Of the cards, only the seat's hand as dealt and a widow that it has taken.
    Seat seat = 0;
    std::vector<Cards> given;    // For each pass, the cards that the seat has seen in it.
    bool waiting = false;        // The passing goes on, though the seat has no part in it.
    int declined = 0;            // How many seats have declined capot, while the bidding is open.
    std::optional<Seat> leader;  // Of the first trick, where the plays leave it open.
    std::vector<Move> plays;
    Cards unseen = 0;              // In an ending: the other hands and the widow, before the plays.
    std::optional<Scores> totals;  // Of the match, before this deal.

    // What a player may remember of the tricks that are left out. From a `memory` the View works
    // out the ending and `unseen`; the hand is then as it is now, and `plays` are on the table.
    std::optional<Memory> memory;
    PerSeat<Cards> voids{};  // The suits that each seat is known to lack, after the plays.
    std::optional<Seat> first_trick_winner;

    // Whose turn to pass it is in the State that the facts come from. Only an observation shows it.
    std::optional<Seat> passer;
};

Facts facts_of(const State& state, Seat seat);

class View {
public:
    // Throws InvalidDeal or IllegalMove. It takes a Sampler to tell whether any deal fits.
    explicit View(Facts facts);

    const Facts& facts() const { return facts_; }
    const Rules& rules() const { return facts_.setup.rules; }
    Seat seat() const { return facts_.seat; }
    Phase phase() const { return phase_; }

    // All pass at once, so it is the seat's turn while it owes a card, and then `no_seat`.
    Seat turn() const { return position_.turn; }

    // Empty unless it is the seat's turn.
    Moves legal_moves() const;

    // The position, with the other hands and an unseen widow left empty.
    const Position& position() const { return position_; }
    Cards hand() const { return position_.hands[seat()]; }

    // As a State's, but a widow counts only once the seat knows its cards.
    std::vector<Trick> tricks() const;
    Scores scores() const;

    // How many cards the seat has yet to pass.
    int owed() const { return owed_; }

    // The cards in the other hands and in an unseen widow.
    Cards unseen() const { return unseen_; }

    // Of the unseen cards, how many `other` holds, and those that it may hold.
    int hand_size(Seat other) const { return dealt_size_ - count(played_[other]); }
    Cards may_hold(Seat other) const { return unseen_ & ~lacks_[other]; }

    // The cards that the seat has passed to `other`, once they have arrived.
    Cards passed_to(Seat other) const { return passed_to_[other]; }

    Cards played_by(Seat any) const { return played_[any]; }

    // The position at the first lead, as far as the seat sees it.
    const Position& start() const { return start_; }

    // How the remembered tricks may have gone, unless that is as good as known.
    const std::optional<Pasts>& pasts() const { return pasts_; }

    Sight sight() const;

private:
    void check_memory(const Memory& memory) const;
    void take_memory(const Memory& memory);
    void recall_tricks(const Memory& memory);
    void take_hand();
    void exchange();
    void finish_exchange(const PerSeat<Cards>& sent);
    Seat first_leader() const;
    void observe(Move move);
    void check_held(Card card) const;
    Cards ruled_out_by(Card card) const;
    void take_widow();
    void take_voids();

    Facts facts_;
    std::optional<Pasts> pasts_;
    Phase phase_ = Phase::play;
    Position start_;
    Position position_;
    int dealt_size_ = 0;
    int owed_ = 0;
    Cards unseen_ = 0;
    Voids voids_ = 0;
    PerSeat<Cards> lacks_{};
    PerSeat<Cards> passed_to_{};
    PerSeat<Cards> played_{};
};

}  // namespace heartless::bot
