#include "analysis/judge.hpp"

#include <algorithm>

namespace heartless::api::analysis {
namespace {

constexpr std::size_t most_passes_listed = 5;

}  // namespace

Judge::Judge(Decision& decision, std::vector<Advice> advice, const State& deal, Solver& solver,
             Interruption& interruption)
    : decision_(&decision),
      deal_(&deal),
      solver_(&solver),
      interruption_(&interruption),
      others_(every_choice(decision)) {
    for (Advice& each : advice) {
        each.moves = in_usual_order(decision, each.moves);
        if (advice_on(each.moves) != nullptr) continue;
        if (each.moves == decision.played) {
            decision.known_cost = each.cost;
            decision.known_error = each.cost_error;
        }
        advice_.push_back(std::move(each));
    }
    decision.best = advice_.front().moves;
    if (!decision.trick()) next_ = decision.played;
    ask(0);
}

bool Judge::ask(double seconds) {
    const bool is_done = decision_->trick() ? solve_cards(seconds) : solve_in_turn(seconds);
    decision_->open_cost = open_cost();
    if (decision_->open_cost.low > 0) decision_->better = best_proven();
    decision_->choices = choices_to_list();
    return is_done;
}

bool Judge::solve_cards(double seconds) {
    bool are_settled = true;
    for (const auto& [card, found] :
         solver_->solve_moves(decision_->state, {}, interruption_->limits(seconds))) {
        are_settled = is_settled(learn({card}, found)) && are_settled;
    }
    return are_settled;
}

bool Judge::solve_in_turn(double seconds) {
    const Deadline deadline(seconds);
    const Side side = deal_->rules().side_of(decision_->seat);
    while (next_) {
        const double left = interruption_->has_come() ? 0 : deadline.left();
        const Cards moves = *next_;
        const State start = first_lead(*deal_, *decision_, moves);
        if (!is_settled(learn(moves, solver_->value(start, side, interruption_->limits(left))))) {
            return false;
        }
        // Each bid is listed with its value, but of a pass only the cost is wanted.
        if (!decision_->shares.empty() && is_settled(open_cost())) return true;
        next_ = next_untried();
        if (left == 0) break;
    }
    return !next_;
}

// There are too many passes to be sure of solving all, so those that the bot likes go first.
std::optional<Cards> Judge::next_untried() {
    for (const Advice& each : advice_) {
        if (!places_.contains(each.moves)) return each.moves;
    }
    std::optional<Cards> moves = others_.next();
    while (moves && places_.contains(*moves)) moves = others_.next();
    return moves;
}

Bounds Judge::learn(const Cards& moves, const Solution& found) {
    std::optional<Bounds> known = value_of(moves);
    const auto [place, is_new] = places_.try_emplace(moves, tried_.size());
    if (is_new) tried_.push_back({moves, {}});
    return tried_[place->second].value = narrow(known, found);
}

std::optional<Bounds> Judge::value_of(const Cards& moves) const {
    const auto place = places_.find(moves);
    return place == places_.end() ? std::nullopt : std::optional(tried_[place->second].value);
}

const Advice* Judge::advice_on(const Cards& moves) const {
    const auto found = std::ranges::find(advice_, moves, &Advice::moves);
    return found == advice_.end() ? nullptr : &*found;
}

// The cost is least if the choice made is at its floor and each rival at its ceiling, and most if
// it is the other way round.
Bounds Judge::open_cost() const {
    const Bounds played = tried_[places_.at(decision_->played)].value;
    int lowest_ceiling = played.low;
    int lowest_floor = played.high;
    for (const auto& [moves, value] : tried_) {
        if (moves == decision_->played) continue;
        lowest_ceiling = std::min(lowest_ceiling, value.high);
        lowest_floor = std::min(lowest_floor, value.low);
    }
    if (next_) {  // A choice that has not been tried may score as little as the rules allow.
        const Rules& rules = deal_->rules();
        const int least = rules.score_bounds(rules.side_of(decision_->seat)).least;
        lowest_floor = std::min(lowest_floor, least);
    }
    return {played.low - lowest_ceiling, played.high - lowest_floor};
}

Cards Judge::best_proven() const {
    return std::ranges::min_element(tried_, {}, [](const Tried& each) { return each.value.high; })
        ->moves;
}

// Of passes: the bot's first few, the one made, and the one proven better.
std::vector<Choice> Judge::choices_to_list() const {
    const Decision& decision = *decision_;
    std::vector<Choice> choices;
    for (std::size_t rank = 0; rank < advice_.size(); ++rank) {
        const Advice& each = advice_[rank];
        if (decision.shares.empty() || rank < most_passes_listed || each.moves == decision.played ||
            each.moves == decision.better) {
            choices.push_back({each.moves, each.expected, each.error, value_of(each.moves),
                               each.chances, each.takes});
        }
    }
    if (decision.better && advice_on(*decision.better) == nullptr) {
        choices.push_back({.moves = *decision.better, .value = value_of(*decision.better)});
    }
    return choices;
}

}  // namespace heartless::api::analysis
