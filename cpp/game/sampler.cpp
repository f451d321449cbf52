#include "game/sampler.hpp"

#include <algorithm>
#include <utility>

#include "game/words.hpp"
#include "heartless/errors.hpp"

namespace heartless {
namespace {

Cards random_pass(const Rules& rules, Cards hand, int size, Random& random) {
    const Cards cards = passable(rules, hand);
    Cards chosen = 0;
    for (int i = 0; i < size; ++i) chosen |= bit(random_card(cards & ~chosen, random));
    return chosen;
}

// While the passing lasts: the passes chosen before the seat's next card, or else its last one.
// The passing must still last in the sample, so if that would fill every pass, it fills none.
std::vector<Cards> passes_so_far(const View& view, PerSeat<Cards> hands, Random& random) {
    const auto& planned_passes = view.knowledge().setup.planned_passes;
    std::vector<Cards> given = view.knowledge().given;
    std::size_t end = 0;
    for (std::size_t i = 0; i < planned_passes.size(); ++i) {
        if (planned_passes[i].from != view.seat()) continue;
        end = i;
        if (count(given[i]) < planned_passes[i].size) break;
    }
    if (view.owed() == 0 && end + 1 == planned_passes.size()) return given;
    for (std::size_t i = 0; i < end; ++i) {
        if (planned_passes[i].from == view.seat()) continue;
        given[i] = random_pass(view.rules(), hands[planned_passes[i].from], planned_passes[i].size,
                               random);
        hands[planned_passes[i].from] ^= given[i];
    }
    return given;
}

// Once it is over: draws the unseen passes from their receivers, and hands all back to the givers.
std::vector<Cards> undo_passes(const View& view, PerSeat<Cards>& hands, Random& random) {
    const auto& planned_passes = view.knowledge().setup.planned_passes;
    std::vector<Cards> given = view.knowledge().given;
    for (std::size_t i = 0; i < planned_passes.size(); ++i) hands[planned_passes[i].to] ^= given[i];
    for (std::size_t i = 0; i < planned_passes.size(); ++i) {
        if (given[i] != 0) continue;
        given[i] =
            random_pass(view.rules(), hands[planned_passes[i].to], planned_passes[i].size, random);
        hands[planned_passes[i].to] ^= given[i];
    }
    for (std::size_t i = 0; i < planned_passes.size(); ++i)
        hands[planned_passes[i].from] |= given[i];
    return given;
}

// A hand that holds unpassable cards can have received a pass that the seat did not see in fewer
// ways. So each such card is given a place in its hand by lot, and must miss the cards received.
// Every deal with its passes is then as likely as any other (rejection sampling).
bool misses_unseen_passes(const View& view, const PerPlace<Cards>& shares, Random& random) {
    const Rules& rules = view.rules();
    if (rules.unpassable == 0 || view.phase() == Phase::passing) return true;
    PerSeat<int> received{};
    for (const PlannedPass& planned : view.knowledge().setup.planned_passes) {
        if (planned.from != view.seat()) received[planned.to] += planned.size;
    }
    for (Seat other = 0; other < rules.players; ++other) {
        const Cards accounted_for =
            view.passed_to(other) | (view.played_by(other) & rules.unpassable);
        int places = rules.hand_size - count(accounted_for);
        for (int left = count(shares[other] & rules.unpassable); left > 0; --left) {
            if (random.below(places--) < received[other]) return false;
        }
    }
    return true;
}

bool are_met(const Demands* demands, const PerPlace<Cards>& shares) {
    return demands == nullptr || std::ranges::equal(*demands, shares, &Demand::is_met_by);
}

}  // namespace

Sampler::Sampler(const View& view) : view_(&view) {
    const Rules& rules = view.rules();
    PerPlace<Cards> allowed{};
    allowed[widow_place] = view.unseen();
    sizes_[widow_place] = count(view.unseen());
    for (Seat other = 0; other < rules.players; ++other) {
        if (other == view.seat()) continue;
        allowed[other] = view.may_hold(other);
        sizes_[other] = view.hand_size(other);
        allowed[widow_place] &= ~view.passed_to(other);
        sizes_[widow_place] -= sizes_[other];
    }
    const bool clubs_open =
        view.phase() >= Phase::play && !view.position().ending && rules.opening != Opening::eldest;
    if (!clubs_open) {
        add_case(allowed, 0, 0);
    } else {
        // The leader was dealt some club, and all below it lie in the widow.
        Cards lower = 0;
        for (const Card club : Each(rules.pack & all_of(clubs))) {
            if (count(lower) <= rules.widow_size) add_case(allowed, lower, bit(club));
            lower |= bit(club);
        }
        const Seat eldest = seat_after(view.knowledge().setup.dealer, rules.players);
        if (count(lower) <= rules.widow_size && view.start().leader == eldest) {
            add_case(allowed, lower, 0);
        }
    }
    if (!cases_.empty()) return;
    if (view.knowledge().voids != PerSeat<Cards>{}) {
        throw InvalidDeal(
            "no deal fits: the unseen cards cannot be shared out with these voids and this trick");
    }
    if (clubs_open && view.knowledge().plays.size() <= 1) {
        throw InvalidDeal(words("the holder of the lowest club opens the play",
                                rules.opening == Opening::lowest_club ? " with it" : " with a club",
                                ", so ", seat_name(view.start().leader, rules.players),
                                " cannot have that lead: check the plays, or name the leader"));
    }
    throw InvalidDeal(
        words("no deal fits these plays: the unseen cards cannot be shared out so "
              "that every seat followed suit",
              clubs_open ? ", the lowest club's holder opened the play," : "",
              " and no penalty card came before the rules allow it"));
}

void Sampler::add_case(PerPlace<Cards> allowed, Cards in_widow, Cards with_leader) {
    const View& view = *view_;
    const Rules& rules = view.rules();
    const Seat leader = view.start().leader;
    const Cards known = view.played_by(leader) | view.position().hands[leader];
    if ((in_widow & ~view.unseen() & ~view.knowledge().setup.deal.widow) != 0) return;
    if ((with_leader & ~view.unseen() & ~known) != 0) return;
    if (with_leader != 0 && !view.knowledge().plays.empty()) {
        const Cards openers = rules.opening == Opening::lowest_club ? with_leader : all_of(clubs);
        if (!contains(openers, rules.to_card(view.knowledge().plays[0]))) return;
    }
    for (int place = 0; place < place_count; ++place) {
        if (place != widow_place) allowed[place] &= ~in_widow;
        if (place != leader) allowed[place] &= ~with_leader;
    }
    Case added = case_of(allowed);
    if (added.ways() == 0) return;
    ways_ += added.ways();
    cases_.push_back(std::move(added));
}

Sampler::Case Sampler::case_of(const PerPlace<Cards>& allowed) const {
    const Cards unseen = view_->unseen();
    if (view_->suspicions() == nullptr) return {allowed, Allotment(unseen, allowed, sizes_)};
    Demands demands = *view_->suspicions();
    for (int place = 0; place < place_count; ++place) {
        if (sizes_[place] > 0) demands[place].allowed &= allowed[place] | ~unseen;
    }
    return {allowed, ShapedAllotment(unseen, demands, sizes_)};
}

const Sampler::Case& Sampler::draw_case(Random& random) const {
    double point = fraction(random) * ways_;
    auto chosen = cases_.begin();
    while (chosen + 1 != cases_.end() && point >= chosen->ways()) {
        point -= chosen++->ways();
    }
    return *chosen;
}

PerPlace<Cards> Sampler::draw(Random& random) const {
    for (;;) {
        const PerPlace<Cards> shares = draw_case(random).draw(random);
        if (misses_unseen_passes(*view_, shares, random)) return shares;
    }
}

void Sampler::each_deal(const std::function<bool(const PerPlace<Cards>&)>& visit) const {
    PerPlace<Cards> shares{};
    const std::function<bool(const Case&, Cards)> deal = [&](const Case& one, Cards left) {
        if (left == 0) return !are_met(view_->suspicions(), shares) || visit(shares);
        const Card card = lowest(left);
        for (int place = 0; place < place_count; ++place) {
            if (!contains(one.allowed[place], card) || count(shares[place]) == sizes_[place])
                continue;
            shares[place] ^= bit(card);
            const bool goes_on = deal(one, left ^ bit(card));
            shares[place] ^= bit(card);
            if (!goes_on) return false;
        }
        return true;
    };
    for (const Case& one : cases_) {
        if (!deal(one, view_->unseen())) return;
    }
}

Position Sampler::position_with(const PerPlace<Cards>& shares, Random& random) const {
    const View& view = *view_;
    Position position = view.position();
    for (Seat seat = 0; seat < max_players; ++seat) position.hands[seat] |= shares[seat];
    if (view.pasts()) {
        const Past past = view.pasts()->draw(random);
        position.trick_winners = past.trick_winners;
        for (Seat seat = 0; seat < max_players; ++seat) {
            const Cards since = position.taken[seat] & ~view.start().taken[seat];
            position.taken[seat] = past.taken[seat] | since;
            if (since != 0) position.trick_winners |= seat_bit(seat);
        }
        position.first_trick_winner = past.first_trick_winner;
    }
    if (view.rules().widow == WidowTrick::last || is_first_trick(position)) {
        position.widow |= shares[widow_place];
    } else if (shares[widow_place] != 0) {
        const Seats others = all_seats(view.rules().players) & ~seat_bit(view.seat());
        Seat& winner = position.first_trick_winner;
        if (winner == no_seat) winner = random_card(others, random);
        position.taken[winner] |= shares[widow_place];
    }
    return position;
}

State Sampler::state(Random& random) const {
    const View& view = *view_;
    const Rules& rules = view.rules();
    const PerPlace<Cards> shares = draw(random);
    Setup setup = view.knowledge().setup;
    if (!setup.ending || rules.widow == WidowTrick::last) setup.deal.widow |= shares[widow_place];
    if (setup.ending) {
        const Position position = position_with(shares, random);
        for (Seat seat = 0; seat < rules.players; ++seat) {
            const Cards since = view.position().taken[seat] & ~view.start().taken[seat];
            setup.ending->taken[seat] = position.taken[seat] & ~since;
        }
        setup.capot.reset();  // An ending has no place for one that is remembered.
    }
    PerSeat<Cards>& hands = setup.deal.hands;
    for (Seat seat = 0; seat < rules.players; ++seat) {
        if (seat != view.seat()) hands[seat] = shares[seat] | view.played_by(seat);
    }
    if (view.phase() != Phase::passing) hands[view.seat()] = view.start().hands[view.seat()];
    const std::vector<Cards> given = view.phase() == Phase::passing
                                         ? passes_so_far(view, hands, random)
                                         : undo_passes(view, hands, random);
    State state(std::move(setup));
    for (const Cards planned : given) {
        for (const Move move : Each(rules.to_moves(planned))) state.repeat(move);
    }
    if (view.phase() == Phase::bidding) {
        for (int i = 0; i < view.knowledge().declined; ++i) state.push(no_bid);
    }
    for (const Move move : view.knowledge().plays) state.push(move);
    return state;
}

void check_samples_score_alike(const View& view) {
    const Rules& rules = view.rules();
    const Position& position = view.position();
    const auto refuse = [](const auto&... lacking) {
        throw InvalidDeal(
            words("a sample from memory is an ending, which cannot have ", lacking...));
    };
    if (!position.ending) return;
    if (view.knowledge().setup.capot) refuse("a capot bid");
    if (rules.first_trick_points != 0 && (view.pasts() || view.knowledge().first_trick_winner)) {
        refuse("the point for the first trick");
    }
    if (!view.pasts()) return;
    if (rules.sun && view.pasts()->may_have_no_trick(~rules.pool_of(position.leader))) {
        refuse("a sun, and ", seat_name(position.leader, rules.players), " may still make one");
    }
    // A slam cancels the bonus. The points show one for sure, unless a reward can hide cards.
    const bool is_slam_made = rules.rewards == 0 && slam_maker(rules, position) != no_seat;
    if (rules.no_trick_bonus == 0 || is_slam_made) return;
    for (Seat seat = 0; seat < rules.players; ++seat) {
        if (view.pasts()->may_have_no_trick(rules.pool_of(seat))) {
            refuse("a no-trick bonus, and ", seat_name(seat, rules.players), " may still earn one");
        }
    }
}

}  // namespace heartless
