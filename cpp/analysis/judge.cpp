#include "analysis/judge.hpp"

#include <algorithm>

#include "analysis/weighing.hpp"

namespace heartless::api::analysis {
Judge::Judge(Decision& decision, std::vector<Advice> advice, const State& deal, Solver& solver,
             Interruption& interruption)
    : decision_(&decision),
      advice_(std::move(advice)),
      deal_(&deal),
      solver_(&solver),
      interruption_(&interruption),
      others_(every_choice(decision)) {
    if (!decision.trick()) next_ = decision.played;
    ask(0);
}

bool Judge::ask(double seconds) {
    const bool is_done = decision_->trick() ? solve_cards(seconds) : solve_in_turn(seconds);
    decision_->open_cost = open_cost();
    if (decision_->open_cost.low > 0) decision_->better = best_proven();
    decision_->choices = choices_to_list(*decision_, advice_);
    for (Choice& choice : decision_->choices) choice.value = value_of(choice.moves);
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

}  // namespace heartless::api::analysis
