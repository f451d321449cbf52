#include "bot/causes.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

namespace heartless::bot {
namespace {

Cause cause_of_slam(const View& view, Seat sweeper) {
    return has_seat(view.rules().side_of(view.seat()), sweeper) ? Cause::slam : Cause::slam_against;
}

// They add up to the scores of the seat's side.
ByCause points_by_cause(const View& view, std::span<const Card> key_cards, const Upshot& upshot,
                        bool exit_counts) {
    const Rules& rules = view.rules();
    ByCause points{};
    const auto of = [&](Cause cause) -> double& { return points[index_of(cause)]; };
    const Cards stuck_with = exit_counts ? upshot.cashed & rules.penalties : 0;
    of(Cause::exit) = points_of(rules, stuck_with);
    Cards rest = upshot.pile & ~stuck_with;
    for (std::size_t key = 0; key < key_cards.size(); ++key) {
        points[index_of(Cause::first_card) + key] = points_of(rules, rest & bit(key_cards[key]));
        rest &= ~bit(key_cards[key]);
    }
    of(Cause::points) = points_of(rules, rest);
    if (upshot.has_first_trick) of(Cause::first_trick) = rules.first_trick_points;
    if (upshot.has_last_trick) of(Cause::last_trick) = rules.last_trick_points;
    if (upshot.has_first_trick && upshot.has_last_trick &&
        (upshot.pile & rules.all_three_card) != 0)
        of(Cause::all_three) = rules.all_three_points;
    if (upshot.has_no_trick) of(Cause::no_trick) = -rules.no_trick_bonus;

    const double counted = std::accumulate(points.begin(), points.end(), 0.0);
    of(upshot.sweeper == no_seat ? Cause::other : cause_of_slam(view, upshot.sweeper)) =
        upshot.scores[view.seat()] - counted;
    for (const Seat partner : Each(rules.side_of(view.seat()) & ~rules.pool_of(view.seat())))
        of(Cause::partner) = upshot.scores[partner];
    return points;
}

// The scores of `rival`, once the side's are those of `own`. The points for that come from the
// opponents whose scores really went the other way.
Scores with_sides_scores(const View& view, const Scores& own, Scores rival) {
    const Rules& rules = view.rules();
    const Seats side = rules.side_of(view.seat());
    int owed = 0;
    for (const Seat seat : Each(side)) owed += own[seat] - std::exchange(rival[seat], own[seat]);
    for (const Seat other : Each(all_seats(rules.players) & ~side)) {
        const int paid =
            std::clamp(rival[other] - own[other], std::min(owed, 0), std::max(owed, 0));
        rival[other] -= paid;
        owed -= paid;
    }
    return rival;
}

}  // namespace

bool has_exit(const Position& position, Seat seat) {
    for (const Suit suit : {clubs, diamonds, hearts, spades}) {
        const Cards own = position.hands[seat] & all_of(suit);
        const auto must_beat = [&](Cards hand) {
            return (hand & all_of(suit)) != 0 && lowest(hand & all_of(suit)) > lowest(own);
        };
        if (own != 0 && std::ranges::any_of(position.hands, must_beat)) return true;
    }
    return false;
}

Upshot upshot_of(const View& view, const RolloutState& end, const Scores& scores, double loss,
                 bool keeps_exit) {
    const Rules& rules = view.rules();
    const Position& position = end.position;
    const Seat seat = view.seat();
    const Seat sweeper = sweeper_of(rules, position);
    const bool cards_count =
        position.capot == no_seat || (rules.count_after_capot && sweeper == no_seat);
    Cards pile = cards_count ? pile_of(rules, position, seat) : 0;
    if (sweeper != no_seat) pile &= rules.rewards;
    return {
        .loss = loss,
        .pile = pile,
        .cashed = pile & position.taken[seat] & end.cashed,
        .scores = scores,
        .sweeper = sweeper,
        .keeps_exit = keeps_exit,
        .has_first_trick = position.first_trick_winner == seat,
        .has_last_trick = position.leader == seat,
        .has_no_trick = sweeper == no_seat && (position.trick_winners & rules.pool_of(seat)) == 0};
}

// A slam that only one rollout has is the whole cause, since the cards then count for nothing.
// Otherwise the loss follows the side's own points, and what those leave comes from who got the
// rest.
Difference difference_of(const View& view, std::span<const Card> key_cards, const Utility& utility,
                         const Upshot& own, const Upshot& rival) {
    const double loss = own.loss - rival.loss;
    Difference found;
    if (own.sweeper != rival.sweeper || view.phase() == Phase::bidding) {
        const auto is_ours = [&](Seat sweeper) {
            return sweeper != no_seat && cause_of_slam(view, sweeper) == Cause::slam;
        };
        const bool is_own =
            view.phase() == Phase::bidding || is_ours(own.sweeper) || is_ours(rival.sweeper);
        found.loss[index_of(is_own ? Cause::slam : Cause::slam_against)] = loss;
        return found;
    }
    const bool exit_counts = own.keeps_exit != rival.keeps_exit;
    found.own = points_by_cause(view, key_cards, own, exit_counts);
    found.rival = points_by_cause(view, key_cards, rival, exit_counts);
    std::ranges::transform(found.own, found.rival, found.loss.begin(), std::minus());
    const double points = std::accumulate(found.loss.begin(), found.loss.end(), 0.0);

    const Scores between = with_sides_scores(view, own.scores, rival.scores);
    std::ranges::transform(own.scores, between, found.shifts.begin(), std::minus());
    const double own_loss =
        between == own.scores ? loss : utility.loss(between) - utility.loss(rival.scores);
    const double rate = points == 0 ? 1 : own_loss / points;
    for (double& part : found.loss) part *= rate;
    found.loss[index_of(Cause::wrong_player)] = loss - rate * points;
    return found;
}

}  // namespace heartless::bot
