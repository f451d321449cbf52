#include "analysis/referee.hpp"

#include <algorithm>
#include <cstdlib>

#include "analysis/feared_card.hpp"
#include "bot/simple.hpp"
#include "game/api.hpp"
#include "game/titles.hpp"
#include "solver/questions.hpp"

namespace heartless::api::analysis {
namespace {

// While the cards count for less than half of this, a score above that half means a moon.
constexpr int dearest_moon = 500;

State with_dearest_moon(const State& state) {
    Options changes;
    changes.slam = Slam::others;
    changes.slam_value = dearest_moon;
    changes.sun = false;
    changes.slam_choice = SlamChoice::fixed;
    return state.with_rules(state.rules().with(changes));
}

// The one seat that has taken penalty cards, or the first of a pooled pair.
std::optional<Seat> only_taker(const State& state) {
    const heartless::Rules& rules = state.rules().core();
    Seats takers = 0;
    for (Seat seat = 0; seat < rules.players; ++seat) {
        if ((rules.to_cards(moves_of(state.taken(seat))) & rules.penalties) != 0)
            takers |= seat_bit(seat);
    }
    const bool is_one = takers != 0 && (takers & ~rules.pool_of(lowest(takers))) == 0;
    return is_one ? std::optional<Seat>(lowest(takers)) : std::nullopt;
}

template <typename T>
T answered(const std::optional<T>& answer) {
    if (!answer) throw Referee::OutOfTime();
    return *answer;
}

Move simplest_card(const State& state) {
    const heartless::Rules& rules = state.rules().core();
    return rules.to_move(bot::simple_card(rules, state.core().position()));
}

}  // namespace

void check_goal(const Rules& rules, Goal goal) {
    if (goal == Goal::duck && !feared_card(State::random(rules, 0)))
        throw InvalidQuestion("under these rules, no one card is the costliest to duck");
    if ((goal == Goal::moon || goal == Goal::stop) && rules.core().slam == Slam::none)
        throw InvalidQuestion("there is no moon under these rules", "no-slam-question");
    int points = 0;
    for (const Move card : rules.pack()) points += std::abs(rules.value_of(card));
    if (goal == Goal::stop && points >= dearest_moon / 2)
        throw InvalidQuestion("the goal stop needs cards that count for under 250 in all");
}

Referee::Referee(const State& start, Goal goal, Solver& solver, Watch& watch)
    : goal_(goal),
      solver_(&solver),
      watch_(&watch),
      state_(goal == Goal::stop ? with_dearest_moon(start) : start),
      start_(start.plays().size()),
      seat_(seat_asked_of(start.core(), std::nullopt)),
      side_(start.rules().side_of(seat_)) {
    position_in_play(start.core());
    if (std::ssize(start.hand(seat_)) > most_puzzle_cards)
        throw InvalidQuestion(words("a puzzle has at most ", most_puzzle_cards, " cards a hand"));
    if (goal == Goal::score) {
        target_ = harm();
    } else if (goal == Goal::duck) {
        const std::optional<Move> feared = feared_card(start);
        if (!feared) throw InvalidQuestion("the card to duck is out of play");
        feared_ = *feared;
    } else if (goal == Goal::stop) {
        const std::optional<Seat> taker = only_taker(start);
        if (!taker || std::ranges::count(side_, *taker) > 0)
            throw InvalidQuestion("the goal stop needs one opponent to have all that is taken");
        shooter_ = *taker;
    }
}

Cards Referee::played() const {
    const Cards plays = state_.plays();
    return {plays.begin() + static_cast<std::ptrdiff_t>(start_), plays.end()};
}

void Referee::go_back_to(std::size_t cards_played) {
    for (std::size_t now = played().size(); now > cards_played; --now) state_.pop();
}

// What the side can hold it to: its score, or else 1 for a goal that is missed.
int Referee::harm() {
    if (watch_->look()) throw OutOfTime();
    const Limits limits = watch_->what_is_left();
    if (goal_ == Goal::duck) return !answered(solver_->can_avoid(state_, seat_, {feared_}, limits));
    if (goal_ == Goal::moon) return !answered(solver_->can_slam(state_, seat_, limits));
    const int value = answered(solver_->value(state_, side_, limits).value());
    return goal_ == Goal::score ? value : value > dearest_moon / 2;
}

bool Referee::is_decided() const {
    if (state_.is_over()) return true;
    if (goal_ == Goal::duck) return !feared_card(state_);
    if (goal_ == Goal::stop) return only_taker(state_) != shooter_;
    const Rules& rules = state_.rules();
    if (rules.tricks_count() || state_.capot()) return false;
    const auto counts = [&](const Cards& cards) {
        return std::ranges::any_of(cards, [&](Move card) { return rules.value_of(card) != 0; });
    };
    bool is_open = counts(state_.trick()) || counts(state_.widow());
    for (Seat seat = 0; seat < rules.players(); ++seat) is_open |= counts(state_.hand(seat));
    return !is_open;
}

bool Referee::is_defences_turn() const {
    const std::optional<Seat> turn = state_.turn();
    return turn && std::ranges::count(side_, *turn) == 0;
}

Cards Referee::keys() {
    Cards cards = state_.legal_moves();
    std::erase_if(cards, [&](Move card) {
        state_.push(card);
        const bool fails = !is_in_reach();
        state_.pop();
        return fails;
    });
    return cards;
}

// The card to duck is like no other, even if one counts the same.
Cards Referee::different_plays(const Cards& cards) {
    if (cards.size() < 2) return cards;
    auto moves = solver_->solve_moves(state_, side_, watch_->what_is_left());
    const auto is_feared = [&](Move card) { return goal_ == Goal::duck && card == feared_; };
    Cards plays;
    for (const Move card : cards) {
        const auto is_the_same = [&](Move other) {
            return !is_feared(other) && std::ranges::count(moves[card].equals, other) > 0;
        };
        if (is_feared(card) || std::ranges::none_of(plays, is_the_same)) plays.push_back(card);
    }
    return plays;
}

// To shoot the moon or to stop it, a beginner cashes the highest card.
Cards Referee::obvious_cards() const {
    Cards cards;
    if (goal_ == Goal::moon || goal_ == Goal::stop) {
        const auto rank = [&](Move card) { return rank_of(state_.rules().core().to_card(card)); };
        cards = state_.legal_moves();
        const auto top = rank(std::ranges::max(cards, {}, rank));
        std::erase_if(cards, [&](Move card) { return rank(card) < top; });
    }
    cards.push_back(simplest_card(state_));
    return cards;
}

// For whoever is to play. The simplest card comes first if it is one of them.
Cards Referee::best_cards() {
    Cards best = state_.legal_moves();
    if (best.size() == 1) return best;
    const int wanted = harm();
    std::erase_if(best, [&](Move card) {
        state_.push(card);
        const bool is_worse = harm() != wanted;
        state_.pop();
        return is_worse;
    });
    const auto simplest = std::ranges::find(best, simplest_card(state_));
    if (simplest != best.end()) std::rotate(best.begin(), simplest, simplest + 1);
    return best;
}

// The share of the side's cards that fail at its next turn, if the defence plays simply until then.
double Referee::pressure() {
    while (is_defences_turn()) state_.push(best_cards().front());
    if (is_decided()) return 0;
    return 1 -
           static_cast<double>(keys().size()) / static_cast<double>(state_.legal_moves().size());
}

// Against a side that is on course, many replies are as good as each other. It takes the one that
// leaves the most room to go wrong.
void Referee::defend() {
    while (is_defences_turn()) {
        const Cards replies = best_cards();
        if (replies.size() == 1 || is_decided()) {
            state_.push(replies.front());
            continue;
        }
        const std::size_t here = played().size();
        Move chosen = replies.front();
        double most = 0;
        for (const Move reply : replies) {
            state_.push(reply);
            const double found = pressure();
            go_back_to(here);
            if (found > most) std::tie(most, chosen) = std::pair(found, reply);
        }
        state_.push(chosen);
    }
}

void Referee::play_to_the_end() {
    while (!state_.is_over()) state_.push(best_cards().front());
}

}  // namespace heartless::api::analysis
