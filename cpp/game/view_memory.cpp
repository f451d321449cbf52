// How a View takes in what a player remembers of the tricks that are left out.
#include <utility>

#include "game/refusal.hpp"
#include "game/score_bounds.hpp"
#include "game/view.hpp"

namespace heartless {
namespace {

// The lowest club dealt was led, so those of `unseen` below all that have gone are in the widow.
Cards clubs_in_widow(const Rules& rules, const Memory& memory, Cards unseen) {
    const Cards played = memory.gone & all_of(clubs);
    if (rules.opening != Opening::lowest_club || played == 0) return 0;
    const Cards lower = unseen & (bit(lowest(played)) - 1);
    return count(lower | memory.widow) <= rules.widow_size ? lower : 0;
}

// Whether advice may turn on more than an ending holds, or on more than `memory` tells.
bool is_more_than_an_ending(const Knowledge& known, const Memory& memory) {
    const Setup& setup = known.setup;
    const Rules& rules = setup.rules;
    if (!memory.knows_bids) return true;
    if (memory.gone == 0) return false;
    const bool winners_count =
        tricks_count(rules) || setup.capot || rules.widow == WidowTrick::first;
    // The points show who has a queen that outweighs the rest, but a reward can hide anything.
    const bool hides_cards = (memory.gone & rules.rewards) != 0 ||
                             (contains(memory.gone, queen_of_spades) &&
                              2 * rules.value[queen_of_spades] <= points_of(rules, memory.gone));
    return winners_count || hides_cards || !memory.points ||
           clubs_in_widow(rules, memory, known.unseen) != 0;
}

// They are never empty. What is too weighty to be drawn by lot is asked for.
Pasts pasts_of(const Knowledge& known, const Memory& memory, Seat leader) {
    const Rules& rules = known.setup.rules;
    const Seats own = seat_bit(known.seat);
    const Seats named =
        known.first_trick_winner ? seat_bit(*known.first_trick_winner) : all_seats(rules.players);
    const bool has_widow = rules.widow == WidowTrick::first;
    const auto with_first = [&](Seats winners) {
        return Pasts(rules, memory, known.seat, leader, named & winners);
    };
    Pasts pasts = with_first(!has_widow ? named : memory.widow != 0 ? own : ~own);
    if (pasts.empty() && has_widow && memory.widow == 0 && !with_first(own).empty()) {
        throw InvalidDeal(words(seat_name(known.seat, rules.players),
                                " must have won the first trick: give the widow that it took"),
                          "needs-widow");
    }
    if (pasts.empty()) {
        refuse_deal("the cards gone cannot be shared out as told, with ",
                    seat_name(leader, rules.players), " winning the last of those tricks");
    }
    if (known.setup.capot == leader && !memory.tricks_won && count(memory.gone) > rules.players &&
        pasts.leader_may_have_every_trick()) {
        throw InvalidDeal(
            words(seat_name(leader, rules.players),
                  " may still make its capot: give tricks_won, a number for each seat"),
            "needs-tricks-won");
    }
    return pasts;
}

}  // namespace

void View::check_memory(const Memory& memory) const {
    const int players = rules().players;
    const Cards held = known_.setup.deal.hands[seat()];
    const int tricks = rules().hand_size - count(held);
    check_in_pack(rules(), memory.gone | memory.widow);
    if (const Cards twice = (held & memory.gone) | ((held | memory.gone) & memory.widow)) {
        refuse_deal(card_names(rules(), twice), " cannot be in two of hand, gone and widow");
    }
    if (held == 0 || tricks < 0) {
        refuse_deal("the hand has ", card_count(count(held)), ", and holds 1 to ",
                    rules().hand_size);
    }
    const auto is_held = [&](Move card) { return contains(rules().to_moves(held), card); };
    const int on_table = static_cast<int>(known_.plays.size()) % players;
    if (std::ranges::none_of(known_.plays, is_held) &&
        known_.leader != seat_after(seat(), players, players - on_table)) {
        refuse_deal(
            "a remembered position has its seat to play, and this leader does not fit that");
    }
    if (count(memory.gone) != tricks * players) {
        refuse_deal("with ", count(held), " in the hand, ", tricks * players,
                    " cards have gone in earlier tricks, and ", count(memory.gone), " are given");
    }
    const bool is_taken = tricks > 0 && rules().widow == WidowTrick::first;
    if (memory.widow != 0 && (!is_taken || count(memory.widow) != rules().widow_size)) {
        refuse_deal("widow is for all the cards of one that this seat took in the first trick");
    }
    const auto is_nil = [](const auto& told) { return !told || *told == PerSeat<int>{}; };
    if (tricks == 0 && !(is_nil(memory.points) && is_nil(memory.tricks_won))) {
        refuse_deal("no seat has a point or a trick before any card has gone");
    }
}

// After the first trick, what is left is an ending.
void View::take_memory(const Memory& memory) {
    check_memory(memory);
    if (memory.gone == 0 || !known_.leader) return;
    known_.setup.ending = Ending{*known_.leader, (memory.gone & rules().breakers) != 0, {}};
    const Cards held = known_.setup.deal.hands[seat()];
    known_.unseen = rules().pack & ~(held | memory.gone | memory.widow);
}

void View::recall_tricks(const Memory& memory) {
    const bool stays = is_more_than_an_ending(known_, memory);
    if (auto& ending = known_.setup.ending) {
        Pasts pasts = pasts_of(known_, memory, ending->leader);
        // The view shows the points that it was told, and no others.
        const Past& past = pasts.example();
        ending->taken[seat()] = memory.widow;
        if (memory.points) ending->taken = past.taken;
        position_.taken = ending->taken;
        if (memory.points && rules().first_trick_points != 0) {
            position_.first_trick_winner = past.first_trick_winner;
        }
        if (stays) {
            position_.trick_winners = past.trick_winners;
            pasts_ = std::move(pasts);
        }
    }
    if (!stays) known_.memory.reset();
}

void View::take_voids() {
    const Cards undealt = known_.memory ? clubs_in_widow(rules(), *known_.memory, unseen_) : 0;
    for (Seat any = 0; any < rules().players; ++any) {
        lacks_[any] |= known_.voids[any] | undealt;
        for (const Card card : Each(known_.voids[any])) voids_ |= void_bit(any, suit_of(card));
    }
    if (const Cards held = hand() & known_.voids[seat()]; held != 0) {
        refuse_deal(seat_name(seat(), rules().players), " is said to be void, and holds ",
                    card_names(rules(), held));
    }
}

}  // namespace heartless
