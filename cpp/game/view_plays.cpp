// How a View follows the plays, and infers from each what its player cannot hold.
#include <algorithm>
#include <string>

#include "game/refusal.hpp"
#include "game/view.hpp"

namespace heartless {

static_assert(field_count<PlayRules>() == 14,
              "ruled_out_by restates the legal moves: handle or refuse the new field");

Seat View::first_leader() const {
    const int players = rules().players;
    if (known_.setup.ending) return known_.setup.ending->leader;
    if (rules().opening == Opening::eldest) {
        const Seat eldest = seat_after(known_.setup.dealer, players);
        if (known_.leader.value_or(eldest) != eldest) {
            refuse_deal("the first lead is ", seat_name(eldest, players),
                        "'s, who sits after the dealer");
        }
        return eldest;
    }
    if (known_.leader) return *known_.leader;
    if (known_.supposed_leader) return *known_.supposed_leader;

    // The seat's card shows its place in the first trick. If it has played none, it is next.
    const Moves held = rules().to_moves(hand());
    const auto own = std::ranges::find_if(known_.plays, [&](Move m) { return contains(held, m); });
    const auto place = static_cast<int>(own - known_.plays.begin());
    if (place >= players) refuse_deal("the first trick has no card of the hand, as it was dealt");
    return seat_after(seat(), players, players - place);
}

bool View::knows_leader() const {
    if (phase_ < Phase::play) return false;
    return known_.leader || position_.ending || rules().opening == Opening::eldest ||
           played_[seat()] != 0 || std::ssize(known_.plays) + 1 >= rules().players ||
           (hand() & opening_club(rules(), rules().pack)) != 0;
}

void View::observe(Move move) {
    if (phase_ == Phase::over)
        throw IllegalMove(words(move_name(move), " follows the last trick"), "deal-over");
    if (is_bid(move)) throw IllegalMove("a bid is not one of the plays", "bidding-not-open");
    const Card card = rules().to_card(move);
    const Seat player = position_.turn;
    check_held(card);
    lacks_[player] |= ruled_out_by(card);
    voids_ |= void_shown(position_, card);
    played_[player] |= bit(card);
    unseen_ &= ~bit(card);
    position_.hands[player] |= bit(card);
    play(rules(), position_, card);
    if (position_.tricks_played == dealt_size_) {
        phase_ = Phase::over;
        position_.turn = no_seat;
    }
}

void View::check_held(Card card) const {
    const Seat player = position_.turn;
    if (contains(player == seat() ? hand() : may_hold(player), card)) return;
    const auto among = [card](const PerSeat<Cards>& sets) {
        return std::ranges::any_of(sets, [card](Cards cards) { return contains(cards, card); });
    };
    const char* code = "not-in-hand";
    std::string why = "one of its earlier cards was legal only if it does not hold it";
    if (!contains(rules().pack, card)) {
        code = "not-in-pack";
        why = words("it is not in this game's pack",
                    if_left_out(rules(), rules().to_moves(bit(card))));
    } else if (among(played_)) {
        code = "already-played";
        why = "it has been played";
    } else if (player == seat()) {
        why = "it is not in the hand";
    } else if (contains(hand(), card)) {
        why = words(seat_name(seat(), rules().players), " holds it");
    } else if (!contains(unseen_, card)) {
        why = "it is not among the unseen cards";
    } else if (among(passed_to_) && !contains(passed_to_[player], card)) {
        why = "it was passed to another seat";
    }
    throw IllegalMove(
        words("trick ", position_.tricks_played + 1, ": ", seat_name(player, rules().players),
              " cannot play ", card_names(rules(), bit(card)), ": ", why),
        code);
}

// The cards that would have made `card` illegal, had its player held any. The Sampler sees to
// the opening club.
Cards View::ruled_out_by(Card card) const {
    if (position_.trick_size == 0) {
        const bool unbroken_heart = !position_.broken && suit_of(card) == hearts;
        return unbroken_heart ? ~(all_of(hearts) | rules().spared_queen) : 0;
    }
    const Suit led = suit_of(position_.trick[0]);
    if (suit_of(card) == led) return 0;
    const bool barred = is_first_trick(position_) && !rules().first_trick_penalties;
    return all_of(led) | (barred && contains(rules().penalties, card) ? ~rules().penalties : 0);
}

void View::take_widow() {
    const Cards widow = known_.setup.deal.widow;
    int size = count(unseen_);
    for (Seat other = 0; other < rules().players; ++other) {
        if (other != seat()) size -= hand_size(other);
    }
    const bool taken = rules().widow == WidowTrick::first
                           ? position_.first_trick_winner == seat() && !position_.ending
                           : phase_ == Phase::over && position_.leader == seat();
    if (!taken && widow != 0) refuse_deal("a seat sees the widow only once it has taken it");
    if (!taken || (widow == 0 && (phase_ == Phase::over || known_.arriving))) return;
    if (count(widow) != size) {
        refuse_deal(seat_name(seat(), rules().players), " has taken a widow of ", card_count(size),
                    ", and ", count(widow), " are given");
    }
    Cards elsewhere = ~unseen_;
    for (const Cards passed : passed_to_) elsewhere |= passed;
    if ((widow & elsewhere) != 0) {
        refuse_deal("the widow cannot hold ", card_names(rules(), widow & elsewhere),
                    ", seen elsewhere");
    }
    unseen_ ^= widow;
    position_.taken[seat()] |= widow;
}

}  // namespace heartless
