// What follows from one seat's knowledge of a deal.
#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "game/knowledge.hpp"
#include "game/pasts.hpp"
#include "game/shaped_allotment.hpp"
#include "game/sight.hpp"
#include "game/state.hpp"

namespace heartless {

class View {
public:
    // Throws InvalidDeal or IllegalMove. It takes a Sampler to tell whether any deal fits.
    explicit View(Knowledge known);

    const Knowledge& knowledge() const { return known_; }
    const Rules& rules() const { return known_.setup.rules; }
    Seat seat() const { return known_.seat; }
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

    // Whether that leader was given or is proven. If not, later cards may show it to be another.
    bool knows_leader() const;

    // How many cards of a pass or a widow the seat has yet to be shown, if they come next.
    int awaited() const;
    void check_can_arrive(const std::vector<Move>& cards) const;  // Throws IllegalMove.

    // How the remembered tricks may have gone, unless that is as good as known.
    const std::optional<Pasts>& pasts() const { return pasts_; }

    Sight sight() const;

    View with_history(MatchHistory history) const;

    // What the seat takes to be true of the unseen cards, as they lie now. Null if nothing.
    const Demands* suspicions() const { return suspicions_.get(); }
    View suspecting(const Demands& demands) const;

private:
    // In view_memory.cpp.
    void check_memory(const Memory& memory) const;
    void take_memory(const Memory& memory);
    void recall_tricks(const Memory& memory);
    void take_voids();

    void take_hand();
    void exchange();
    void finish_exchange(const PerSeat<Cards>& sent);
    void take_past_pass();
    void note_passed(const PerSeat<Cards>& sent);

    // In view_plays.cpp.
    Seat first_leader() const;
    void observe(Move move);
    void check_held(Card card) const;
    Cards ruled_out_by(Card card) const;
    void take_widow();

    Knowledge known_;
    std::shared_ptr<const Demands> suspicions_;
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

}  // namespace heartless
