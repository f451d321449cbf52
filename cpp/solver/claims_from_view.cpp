#include "solver/claims_from_view.hpp"

#include <optional>

#include "game/sampler.hpp"
#include "game/score_bounds.hpp"
#include "solver/claims.hpp"

namespace heartless {
namespace {

static_assert(field_count<PlayRules>() == 14 && field_count<ScoreRules>() == 19,
              "the shortcuts assume the rules of play: handle or refuse the new field");

// Counts, since a time would let the same view have two answers.
constexpr double most_claim_deals = 100'000;
constexpr std::uint64_t most_claim_nodes = 10'000'000;

// To list the deals that fit takes a look at many that do not.
constexpr double most_claim_layouts = 20'000'000;

// The other seats that have yet to play to the trick.
Seats still_to_play(const View& view) {
    const Position& position = view.position();
    Seats seats = 0;
    for (int place = position.trick_size; place < view.rules().players; ++place) {
        seats |= seat_bit(seat_after(position.leader, view.rules().players, place));
    }
    return seats & ~seat_bit(view.seat());
}

// The seat's card in the trick, or those that it may play there. It leads, or a card has been led.
Cards own_cards_for_trick(const View& view, Position position) {
    const Cards played = position.on_table & view.played_by(view.seat());
    position.turn = view.seat();
    return played != 0 ? played : legal_cards(view.rules(), position);
}

// The seats that may hold a card that would change which one wins.
Seats challengers(const View& view, Cards table, Suit led) {
    const Card winner = winning_card(view.rules(), table, led);
    Seats seats = 0;
    for (const Seat other : Each(still_to_play(view))) {
        for (const Card card : Each(view.may_hold(other))) {
            if (winning_card(view.rules(), table | bit(card), led) != winner)
                seats |= seat_bit(other);
        }
    }
    return seats;
}

// Whether cards of one suit, led from the top, all win against a hand that follows from the bottom.
bool outlasts(Cards own, Cards theirs) {
    for (; own != 0 && theirs != 0; own ^= bit(highest(own)), theirs &= theirs - 1) {
        if (highest(theirs) > highest(own)) return false;
    }
    return true;
}

// Whether `hand` wins every trick after this one, though each other seat held all that it may.
bool cashes(const View& view, Cards hand, Suit led, bool broken) {
    for (const Seat other : Each(all_seats(view.rules().players) & ~seat_bit(view.seat()))) {
        const Cards may_hold = view.may_hold(other);
        const Cards following = has_seat(still_to_play(view), other) ? may_hold & all_of(led) : 0;
        const Cards theirs = following == 0 ? may_hold : may_hold ^ bit(lowest(following));
        for (const Suit suit : {clubs, diamonds, hearts, spades}) {
            if (!outlasts(hand & all_of(suit), theirs & all_of(suit))) return false;
        }
        // The Joker could be discarded on another suit, unless the hearts are drawn first.
        const bool is_exposed =
            (may_hold & view.rules().joker) != 0 && (hand & ~all_of(hearts)) != 0;
        const bool draws = broken && count(hand & all_of(hearts)) >= count(theirs & all_of(hearts));
        if (is_exposed && !draws) return false;
    }
    return true;
}

// Whether the seat is sure to win this trick, and then each of its suits from the top.
bool has_only_winners(const View& view, const Position& position) {
    const Rules& rules = view.rules();
    if (position.trick_size == 0 && position.leader != view.seat()) {
        for (const Card lead : Each(view.may_hold(position.leader))) {
            if (!has_only_winners(view, after(rules, position, lead))) return false;
        }
        return true;
    }
    for (const Card own : Each(own_cards_for_trick(view, position))) {
        const Cards table = position.on_table | bit(own);
        const Suit led = suit_of(position.trick_size == 0 ? own : position.trick[0]);
        const bool broken = position.broken || contains(rules.breakers, own);
        if (winning_card(rules, table, led) == own && challengers(view, table, led) == 0 &&
            cashes(view, view.hand() & ~bit(own), led, broken)) {
            return true;
        }
    }
    return false;
}

// The seats that may win a trick that has been led, with `own` in it.
Seats possible_winners(const View& view, Card own) {
    const Rules& rules = view.rules();
    const Position& position = view.position();
    if ((view.unseen() & rules.joker) != 0) return all_seats(rules.players);
    const Cards table = position.on_table | bit(own);
    const Suit led = suit_of(position.trick[0]);
    Seat winner = view.seat();
    for (int place = 0; place < position.trick_size; ++place) {
        if (position.trick[place] == winning_card(rules, table, led))
            winner = seat_after(position.leader, rules.players, place);
    }
    return seat_bit(winner) | challengers(view, table, led);
}

// Whether the deal is decided wherever the unseen cards lie. They all go in one hand for this.
bool is_plainly_decided(const View& view) {
    const Rules& rules = view.rules();
    Position position = view.position();
    position.hands[seat_after(view.seat(), rules.players)] = view.unseen();
    if (position.trick_size == 0) {
        return nothing_counts(rules, position) ||
               (position.leader == view.seat() && must_take_the_rest(rules, position));
    }
    std::optional<Scores> agreed;
    for (const Card own : Each(own_cards_for_trick(view, position))) {
        for (const Seat winner : Each(possible_winners(view, own))) {
            Position next = position;
            next.hands[view.seat()] &= ~bit(own);
            next.on_table |= bit(own);
            next.leader = winner;
            next.trick_size = 1;  // Such a trick goes to its leader.
            gather_trick(rules, next);
            const Scores scores = if_the_rest_goes_to(rules, next, winner);
            if (!nothing_counts(rules, next) || agreed.value_or(scores) != scores) return false;
            agreed = scores;
        }
    }
    return true;
}

// Whether a remembered position might be decided after one past that fits it, and not after
// another.
bool turns_on_the_past(const View& view) {
    const Rules& rules = view.rules();
    const auto& memory = view.knowledge().memory;
    const auto& pasts = view.pasts();
    if (!memory || !pasts) return false;
    return tricks_count(rules) || (rules.slam != Slam::none && rules.rewards != 0) ||
           (!memory->knows_bids && pasts->leader_may_have_every_trick());
}

// The ways to share out the unseen cards, if nothing were known of them.
double layouts_of_unseen(const View& view) {
    double layouts = 1;
    int left = count(view.unseen());
    for (const Seat other : Each(all_seats(view.rules().players) & ~seat_bit(view.seat()))) {
        for (int held = 1; held <= view.hand_size(other); ++held) layouts = layouts * left-- / held;
    }
    return layouts;
}

// Whether `proves(position, budget)` holds in every deal that fits.
template <typename Proof>
bool proven_in_every_deal(const View& view, const Limits& limits, Proof proves) {
    if (layouts_of_unseen(view) > most_claim_layouts) return false;
    const Sampler sampler(view);
    if (sampler.ways() > most_claim_deals) return false;
    ClaimBudget budget{.watch = Watch(limits), .memory_mb = 1, .most_nodes = most_claim_nodes};
    Random for_the_past(0, 0);  // Only a proof that does not turn on it is given one that is drawn.
    bool holds = false;
    sampler.each_deal([&](const PerPlace<Cards>& shares) {
        holds = proves(sampler.position_with(shares, for_the_past), budget);
        return holds;
    });
    return holds;
}

}  // namespace

bool can_claim(const View& view, const Limits& limits) {
    if (view.phase() != Phase::play) return false;
    const auto is_good = [&](const Position& position, ClaimBudget& budget) {
        return proves_the_rest(view.rules(), position, view.seat(), budget) ||
               (!turns_on_the_past(view) && proves_decided(view.rules(), position, budget));
    };
    // Asking `is_decided` too makes sure that a deal that is said to be decided can be claimed.
    return has_only_winners(view, view.position()) || is_decided(view, limits) ||
           proven_in_every_deal(view, limits, is_good);
}

bool is_decided(const View& view, const Limits& limits) {
    if (view.phase() != Phase::play || turns_on_the_past(view)) return false;
    const auto is_good = [&](const Position& position, ClaimBudget& budget) {
        return proves_decided(view.rules(), position, budget);
    };
    return is_plainly_decided(view) || proven_in_every_deal(view, limits, is_good);
}

}  // namespace heartless
