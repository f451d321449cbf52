#include "bot/view.hpp"

#include <algorithm>
#include <string>
#include <utility>

#include "game/words.hpp"
#include "heartless/errors.hpp"

namespace heartless::bot {
namespace {

static_assert(field_count<Rules>() == 38,
              "ruled_out_by restates the legal moves: handle or refuse the new field");

template <typename... Parts>
[[noreturn]] void refuse(const Parts&... reason) {
    throw InvalidDeal(words(reason...));
}

std::string names(const Rules& rules, Cards cards) { return move_names(rules.to_moves(cards)); }

void check_in_pack(const Rules& rules, Cards cards) {
    if (const Cards strays = cards & ~rules.pack; strays != 0) {
        refuse("this game's pack of ", count(rules.pack), " cards lacks ", names(rules, strays));
    }
}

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

// The lowest club dealt was led, so those of `unseen` below all that have gone are in the widow.
Cards clubs_in_widow(const Rules& rules, const Memory& memory, Cards unseen) {
    const Cards played = memory.gone & all_of(clubs);
    if (rules.opening != Opening::lowest_club || played == 0) return 0;
    const Cards lower = unseen & (bit(lowest(played)) - 1);
    return count(lower | memory.widow) <= rules.widow_size ? lower : 0;
}

// Whether advice may turn on more than an ending holds, or on more than `memory` tells.
bool is_more_than_an_ending(const Facts& facts, const Memory& memory) {
    const Setup& setup = facts.setup;
    const Rules& rules = setup.rules;
    if (!memory.knows_bids) return true;
    if (memory.gone == 0) return false;
    const bool tricks_count = rules.sun || rules.no_trick_bonus != 0 || setup.capot ||
                              rules.first_trick_points != 0 || rules.widow == WidowTrick::first;
    // The points show who has a queen that outweighs the rest, but a reward can hide anything.
    const bool hides_cards = (memory.gone & rules.rewards) != 0 ||
                             (contains(memory.gone, queen_of_spades) &&
                              2 * rules.value[queen_of_spades] <= points_of(rules, memory.gone));
    return tricks_count || hides_cards || !memory.points ||
           clubs_in_widow(rules, memory, facts.unseen) != 0;
}

// They are never empty. What is too weighty to be drawn by lot is asked for.
Pasts pasts_of(const Facts& facts, const Memory& memory, Seat leader) {
    const Rules& rules = facts.setup.rules;
    const Seats own = seat_bit(facts.seat);
    const Seats named =
        facts.first_trick_winner ? seat_bit(*facts.first_trick_winner) : all_seats(rules.players);
    const bool has_widow = rules.widow == WidowTrick::first;
    const auto with_first = [&](Seats winners) {
        return Pasts(rules, memory, facts.seat, leader, named & winners);
    };
    Pasts pasts = with_first(!has_widow ? named : memory.widow != 0 ? own : ~own);
    if (pasts.empty() && has_widow && memory.widow == 0 && !with_first(own).empty()) {
        throw InvalidDeal(words(seat_name(facts.seat, rules.players),
                                " must have won the first trick: give the widow that it took"),
                          "needs-widow");
    }
    if (pasts.empty()) {
        refuse("the cards gone cannot be shared out as told, with ",
               seat_name(leader, rules.players), " winning the last of those tricks");
    }
    if (facts.setup.capot == leader && !memory.tricks_won && count(memory.gone) > rules.players &&
        pasts.leader_may_have_every_trick()) {
        throw InvalidDeal(
            words(seat_name(leader, rules.players),
                  " may still make its capot: give tricks_won, a number for each seat"),
            "needs-tricks-won");
    }
    return pasts;
}

}  // namespace

Facts facts_of(const State& state, Seat seat) {
    check_seat(seat, state.rules().players, "seat");
    const Position& position = state.position();
    const Deal& deal = state.setup().deal;
    Facts facts;
    facts.setup = state.setup();
    facts.setup.deal = {.widow = deal.widow & position.taken[seat]};
    facts.setup.deal.hands[seat] = deal.hands[seat];
    facts.seat = seat;
    facts.given = passes_seen(state, seat);
    const auto involves_seat = [seat](const PlannedPass& planned) { return planned.from == seat; };
    facts.waiting = state.phase() == Phase::passing &&
                    std::ranges::none_of(state.setup().planned_passes, involves_seat);
    facts.plays.assign(state.plays().begin(), state.plays().end());
    if (state.phase() == Phase::passing) facts.passer = state.turn();
    if (state.phase() == Phase::bidding) facts.declined = static_cast<int>(state.bids().size());
    if (state.phase() >= Phase::play) {
        facts.setup.bidding = false;
        if (position.capot != no_seat) facts.setup.capot = position.capot;
        // With a whole trick played, the seat's own card shows who led.
        if (position.tricks_played == 0) facts.leader = position.leader;
    }
    if (position.ending) {
        for (const Cards hand : deal.hands) facts.unseen |= hand;
        facts.unseen = (facts.unseen | deal.widow) & ~deal.hands[seat];
    }
    return facts;
}

View::View(Facts facts) : facts_(std::move(facts)) {
    if (facts_.memory) take_memory(*facts_.memory);
    take_hand();
    if (facts_.memory) recall_tricks(*facts_.memory);
    if (phase_ == Phase::passing) exchange();
    for (int bids = 0; bids < facts_.declined && phase_ == Phase::bidding; ++bids) {
        phase_ = bid(rules(), facts_.setup, no_bid, position_);
    }
    if (phase_ == Phase::play) {
        // The hidden hands cannot show who holds the lowest club.
        position_.leader = position_.turn = first_leader();
    } else if (!facts_.plays.empty()) {
        refuse("no card is played until the ", phase_ == Phase::passing ? "passing" : "bidding",
               " is over");
    }
    start_ = position_;
    for (const Move move : facts_.plays) observe(move);
    take_widow();
    take_voids();
}

Moves View::legal_moves() const {
    return turn() == seat() ? heartless::legal_moves(rules(), phase_, position_) : 0;
}

std::vector<Trick> View::tricks() const { return tricks_of(rules(), start_.leader, facts_.plays); }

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
    Sight sight{.procedure = &facts_.setup,
                .seat = seat(),
                .phase = phase_,
                .turn = facts_.passer.value_or(turn()),
                .position = position_,
                .unseen = unseen_,
                .played = played_,
                .voids = voids_,
                .plays = facts_.plays,
                .first_leader = start_.leader};
    for (std::size_t i = 0; i < facts_.setup.planned_passes.size(); ++i) {
        const PlannedPass& planned = facts_.setup.planned_passes[i];
        if (planned.from == seat()) sight.passed_to[planned.to] |= facts_.given[i];
        if (planned.to == seat()) sight.received_from[planned.from] |= facts_.given[i];
    }
    return sight;
}

void View::check_memory(const Memory& memory) const {
    const int players = rules().players;
    const Cards held = facts_.setup.deal.hands[seat()];
    const int tricks = rules().hand_size - count(held);
    const auto on_table = static_cast<int>(facts_.plays.size());
    check_in_pack(rules(), memory.gone | memory.widow);
    if (const Cards twice = (held & memory.gone) | ((held | memory.gone) & memory.widow)) {
        refuse(names(rules(), twice), " cannot be in two of hand, gone and widow");
    }
    if (held == 0 || tricks < 0) {
        refuse("the hand has ", card_count(count(held)), ", and holds 1 to ", rules().hand_size);
    }
    if (on_table >= players) {
        refuse("the trick has ", on_table, " cards: give only those played before this seat");
    }
    if (facts_.leader != seat_after(seat(), players, players - on_table)) {
        refuse("a remembered position has its seat to play, and this leader does not fit that");
    }
    if (count(memory.gone) != tricks * players) {
        refuse("with ", count(held), " in the hand, ", tricks * players,
               " cards have gone in earlier tricks, and ", count(memory.gone), " are given");
    }
    const bool is_taken = tricks > 0 && rules().widow == WidowTrick::first;
    if (memory.widow != 0 && (!is_taken || count(memory.widow) != rules().widow_size)) {
        refuse("widow is for all the cards of one that this seat took in the first trick");
    }
    const auto is_nil = [](const auto& told) { return !told || *told == PerSeat<int>{}; };
    if (tricks == 0 && !(is_nil(memory.points) && is_nil(memory.tricks_won))) {
        refuse("no seat has a point or a trick before any card has gone");
    }
}

// After the first trick, what is left is an ending.
void View::take_memory(const Memory& memory) {
    check_memory(memory);
    if (memory.gone == 0 || !facts_.leader) return;
    facts_.setup.ending = Ending{*facts_.leader, (memory.gone & rules().breakers) != 0, {}};
    const Cards held = facts_.setup.deal.hands[seat()];
    facts_.unseen = rules().pack & ~(held | memory.gone | memory.widow);
}

void View::recall_tricks(const Memory& memory) {
    const bool stays = is_more_than_an_ending(facts_, memory);
    if (auto& ending = facts_.setup.ending) {
        Pasts pasts = pasts_of(facts_, memory, ending->leader);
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
    if (!stays) facts_.memory.reset();
}

void View::take_hand() {
    const Setup& setup = facts_.setup;
    check_seat(seat(), rules().players, "seat");
    const Cards dealt = setup.deal.hands[seat()];
    check_in_pack(rules(), dealt | setup.deal.widow | facts_.unseen);
    dealt_size_ = count(dealt);
    Deal seen;
    seen.hands[seat()] = dealt;
    phase_ = begin_deal(rules(), setup, seen, position_);
    if (!setup.ending) {
        if (facts_.first_trick_winner) refuse("only an ending leaves out its first trick");
        if (dealt_size_ != rules().hand_size) {
            refuse("the hand has ", card_count(dealt_size_), ", and needs the ", rules().hand_size,
                   " that were dealt, with any since passed or played");
        }
        unseen_ = rules().pack & ~dealt;
        return;
    }
    unseen_ = facts_.unseen;
    position_.first_trick_winner = facts_.first_trick_winner.value_or(no_seat);
    if ((unseen_ & dealt) != 0)
        refuse("the hand holds the unseen ", names(rules(), unseen_ & dealt));
    if (count(unseen_) < dealt_size_ * (rules().players - 1)) {
        refuse("the other hands need ", card_count(dealt_size_ * (rules().players - 1)), ", and ",
               count(unseen_), " are unseen");
    }
    if (const int most = dealt_size_ * (rules().players - 1) + rules().widow_size;
        count(unseen_) > most) {
        refuse("the other hands and any widow hold at most ", card_count(most), ", and ",
               count(unseen_), " are unseen");
    }
}

void View::exchange() {
    const auto& planned_passes = facts_.setup.planned_passes;
    PerSeat<Cards> sent{};
    Cards received = 0;
    int awaited = 0;
    for (std::size_t i = 0; i < planned_passes.size(); ++i) {
        const Cards cards = facts_.given.at(i);
        check_in_pack(rules(), cards);
        const bool seen = planned_passes[i].from == seat() || planned_passes[i].to == seat();
        if (count(cards) > (seen ? planned_passes[i].size : 0)) {
            refuse("the pass from ", seat_name(planned_passes[i].from, rules().players),
                   " holds more cards than the seat can have seen");
        }
        if (planned_passes[i].from == seat()) {
            if ((cards & ~hand()) != 0) {
                refuse("the hand as dealt lacks the passed ", names(rules(), cards & ~hand()));
            }
            position_.hands[seat()] ^= cards;
            sent[planned_passes[i].to] |= cards;
            owed_ += planned_passes[i].size - count(cards);
        } else if (planned_passes[i].to == seat()) {
            if ((cards & ~unseen_) != 0) {
                refuse("the hand as dealt holds the received ", names(rules(), cards & ~unseen_));
            }
            received |= cards;
            awaited += planned_passes[i].size - count(cards);
        }
    }
    if (owed_ > 0 || awaited > 0 || facts_.waiting) {
        if (received != 0) refuse("cards are received all at once, when all have been passed");
        position_.turn = owed_ > 0 ? seat() : no_seat;
        return;
    }
    finish_exchange(sent);
}

void View::finish_exchange(const PerSeat<Cards>& sent) {
    phase_ = finish_passing(rules(), facts_.setup, facts_.given, position_);
    // Other hands stay empty, even of the cards that the seat has passed to them.
    for (Seat other = 0; other < rules().players; ++other) position_.hands[other] &= ~sent[other];
    unseen_ = (unseen_ | facts_.setup.deal.hands[seat()]) & ~hand();
    passed_to_ = sent;
    for (Seat other = 0; other < rules().players; ++other) {
        for (Seat holder = 0; holder < rules().players; ++holder) {
            if (holder != other) lacks_[other] |= sent[holder];
        }
    }
}

Seat View::first_leader() const {
    const int players = rules().players;
    if (facts_.setup.ending) return facts_.setup.ending->leader;
    if (rules().opening == Opening::eldest) {
        const Seat eldest = seat_after(facts_.setup.dealer, players);
        if (facts_.leader.value_or(eldest) != eldest) {
            refuse("the first lead is ", seat_name(eldest, players),
                   "'s, who sits after the dealer");
        }
        return eldest;
    }
    if (facts_.leader) return *facts_.leader;

    // The seat's card shows its place in the first trick. If it has played none, it is next.
    const Moves held = rules().to_moves(hand());
    const auto own = std::ranges::find_if(facts_.plays, [&](Move m) { return contains(held, m); });
    const auto place = static_cast<int>(own - facts_.plays.begin());
    if (place >= players) refuse("the first trick has no card of the hand, as it was dealt");
    return seat_after(seat(), players, players - place);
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
        why = "it is not in this game's pack";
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
              " cannot play ", names(rules(), bit(card)), ": ", why),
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
    const Cards widow = facts_.setup.deal.widow;
    int size = count(unseen_);
    for (Seat other = 0; other < rules().players; ++other) {
        if (other != seat()) size -= hand_size(other);
    }
    const bool taken = rules().widow == WidowTrick::first
                           ? position_.first_trick_winner == seat() && !position_.ending
                           : phase_ == Phase::over && position_.leader == seat();
    if (!taken && widow != 0) refuse("a seat sees the widow only once it has taken it");
    if (!taken || (widow == 0 && phase_ == Phase::over)) return;
    if (count(widow) != size) {
        refuse(seat_name(seat(), rules().players), " has taken a widow of ", card_count(size),
               ", and ", count(widow), " are given");
    }
    Cards elsewhere = ~unseen_;
    for (const Cards passed : passed_to_) elsewhere |= passed;
    if ((widow & elsewhere) != 0) {
        refuse("the widow cannot hold ", names(rules(), widow & elsewhere), ", seen elsewhere");
    }
    unseen_ ^= widow;
    position_.taken[seat()] |= widow;
}

void View::take_voids() {
    const Cards undealt = facts_.memory ? clubs_in_widow(rules(), *facts_.memory, unseen_) : 0;
    for (Seat any = 0; any < rules().players; ++any) {
        lacks_[any] |= facts_.voids[any] | undealt;
        for (const Card card : Each(facts_.voids[any])) voids_ |= void_bit(any, suit_of(card));
    }
    if (const Cards held = hand() & facts_.voids[seat()]; held != 0) {
        refuse(seat_name(seat(), rules().players), " is said to be void, and holds ",
               names(rules(), held));
    }
}

}  // namespace heartless::bot
