#include "solver/valuation.hpp"

#include <algorithm>
#include <utility>

namespace heartless {
namespace {

// The real search confirms most values in fewer nodes than this.
constexpr std::uint64_t nodes_before_doubt = 400'000;

// A solve closes in on the value from one side, and proves little of the other bound until its last
// step. So it gets only most of a time limit, and the rest is kept for that other bound.
Limits most_of(Limits limits) {
    if (limits.seconds) *limits.seconds *= 0.85;
    return limits;
}

Range both(Range a, Range b) { return {std::max(a.low, b.low), std::min(a.high, b.high)}; }

}  // namespace

Valuation::Valuation(Prover& prover, const Problem& first, const Limits& limits, KnownValues* known)
    : prover_(&prover),
      known_(known),
      rules_(first.rules),
      side_(first.side),
      limits_(&limits),
      most_of_the_time_(most_of(limits)),
      watch_(limits) {
    if (known != nullptr) known->turn_to(*rules_, first.position);
    prover.focus(*rules_, first.position, side_, score_task(*rules_, first.position, side_));
}

Range Valuation::plain_bounds(const Position& position) {
    return both(prover_->plain_bounds(position, score_task(*rules_, position, side_)),
                recall(position).range);
}

Known Valuation::recall(const Position& position) {
    return known_ != nullptr ? known_->of(position, side_) : Known();
}

void Valuation::remember(const Position& position, const Known& found) {
    if (known_ != nullptr) known_->of(position, side_) = found;
}

Solution Valuation::value(const Position& position, Range given, Report report) {
    Bracket bracket{&position, score_task(*rules_, position, side_), any_value, std::move(report)};
    return close(bracket, given);
}

Solution Valuation::value_and_card(const Position& position, Report report) {
    Bracket bracket{&position, score_task(*rules_, position, side_), any_value, std::move(report),
                    true};
    return close(bracket, any_value);
}

Solution Valuation::try_for_under(const Position& position, int score, Scrutiny scrutiny) {
    const std::uint64_t nodes_before = prover_->nodes();
    const Range plain = plain_bounds(position);
    // Only what is under `score` is looked for, as if that were a ceiling.
    Bracket bracket{&position,
                    score_task(*rules_, position, side_),
                    {plain.low, std::min(plain.high, score)},
                    {}};
    const Range& range = bracket.range;
    if (prover_->has_relaxed_game()) {
        if (scrutiny == Scrutiny::glance) {
            close_in_relaxed_game(bracket, RelaxationLevel::rough);
        } else {
            close_with_relaxed_games(bracket);
        }
    }
    if (scrutiny == Scrutiny::full) close_from_above(bracket, Prover::no_limit);
    const int high = range.high < score ? range.high : plain.high;
    return {range.low, high, {}, prover_->nodes() - nodes_before};
}

Solution Valuation::close(Bracket& bracket, Range given) {
    const std::uint64_t nodes_before = prover_->nodes();
    const Position& position = *bracket.position;
    const Range plain = prover_->plain_bounds(position, bracket.task);
    Range& range = bracket.range;
    const Known known = recall(position);
    range = both(both(plain, given), known.range);
    const bool our_turn = has_seat(side_, position.turn);
    const auto players_bound = [&](Range bounds) { return our_turn ? bounds.high : bounds.low; };
    if (known.card && players_bound(range) == players_bound(known.range)) {
        bracket.card = known.card;
        if (bracket.report) bracket.report(range, bracket.card);
    } else {
        accept(bracket, players_bound(range), our_turn);
    }
    remember(position, {range, bracket.card});

    // Most cards are as good as the best, which one probe shows.
    if (range.low < range.high && (range.low == given.low || range.high == given.high))
        tighten(bracket, range.low == given.low ? range.low : range.high - 1, early_watch_);
    if (prover_->has_relaxed_game()) {
        close_with_relaxed_games(bracket);
        close_from_above(bracket, Prover::no_limit);
        close_from_below(bracket, watch_);
    } else {
        close_from_below(bracket, early_watch_);
        close_from_far_above(bracket);
    }
    Solution solution{range.low, range.high, {}, prover_->nodes() - nodes_before};
    if (bracket.card && bracket.wants_card) solution.line = {*bracket.card};
    return solution;
}

// If the real search is slow to confirm the relaxed game's value, that value is probably wrong, and
// the real search is a costly way to show it. Usually the opponents have gained from the vagueness
// of just one suit. A relaxation level that plays that suit exactly finds the true value in a
// fraction of the nodes, so each level is tried in turn.
void Valuation::close_with_relaxed_games(Bracket& bracket) {
    const std::uint64_t start = prover_->nodes();
    bool is_near = false;
    for (const RelaxationLevel level : relaxation_levels) {
        const int high = bracket.range.high;
        close_in_relaxed_game(bracket, level, is_near);
        is_near = is_near || bracket.range.high < high;
        if (level <= RelaxationLevel::fine || bracket.range.high < high)
            close_from_above(bracket, std::max(nodes_before_doubt, prover_->nodes() - start));
    }
}

// Finds an upper bound that is usually the value itself. The worst score is tested first: a slam
// makes it common, and it is quick to settle either way. Then lower budgets are favoured, since
// what they prove holds for the higher ones too. But once a rougher game has set the bound, the
// value `is_near` it, and low budgets are dear to refute for nothing.
void Valuation::close_in_relaxed_game(Bracket& bracket, RelaxationLevel level, bool is_near) {
    const int& high = bracket.range.high;
    for (int low = bracket.range.low, budget = high - 1, step = 0; low < high; ++step) {
        const auto bound =
            prover_->relaxed_bound(*bracket.position, bracket.task, budget, level, early_watch_);
        if (!bound || (*bound <= budget && !accept(bracket, *bound, true))) return;
        if (*bound > budget) low = *bound;
        budget = low + (high - 1 - low) / 3;
        if (is_near) budget = std::max(budget, high - 1 - step * step / 2);
    }
}

// A budget that is too low costs more here than one that is too high, and the relaxed game is
// seldom far out. So the steps grow slowly.
void Valuation::close_from_above(Bracket& bracket, std::uint64_t most_nodes) {
    const Range& range = bracket.range;
    const std::uint64_t start = prover_->nodes();
    for (int misses = 0; range.low < range.high; ++misses) {
        const int step = std::min(misses * misses / 8, (range.high - range.low) / 2);
        const std::uint64_t left = most_nodes - std::min(most_nodes, prover_->nodes() - start);
        if (!tighten(bracket, std::max(range.low, range.high - 1 - step), early_watch_, left))
            return;
    }
}

// Low budgets are the cheaper ones to settle.
void Valuation::close_from_below(Bracket& bracket, Watch& watch) {
    const Range& range = bracket.range;
    while (range.low < range.high) {
        if (!tighten(bracket, range.low + (range.high - range.low) / 5, watch)) return;
    }
}

// With little time left, a generous budget is the likeliest to be proven.
void Valuation::close_from_far_above(Bracket& bracket) {
    const Range& range = bracket.range;
    while (range.low < range.high) {
        if (!tighten(bracket, range.high - 1 - (range.high - range.low) / 5, watch_)) return;
    }
}

bool Valuation::tighten(Bracket& bracket, int budget, Watch& watch, std::uint64_t most_nodes) {
    const auto bound = prover_->bound(*bracket.position, bracket.task, budget, watch, most_nodes);
    return bound && accept(bracket, *bound, *bound <= budget);
}

// The card for a bound is looked for at once, while the table still holds the proof. If time runs
// out on that, the bound is dropped, so that the card always stands for the bound that is given.
bool Valuation::accept(Bracket& bracket, int bound, bool upper) {
    const Position& position = *bracket.position;
    if (upper == has_seat(side_, position.turn)) {
        const bool needs_card = bracket.wants_card && limits_->seconds && !is_over(position);
        const std::optional<Card> card = needs_card ? card_for(position, bound) : std::nullopt;
        if (needs_card && !card) return false;
        bracket.card = card;
    }
    (upper ? bracket.range.high : bracket.range.low) = bound;
    remember(position, {bracket.range, bracket.card});
    if (bracket.report) bracket.report(bracket.range, bracket.card);
    return true;
}

// We must keep within the bound, and they must get past the budget just under it.
std::optional<Card> Valuation::card_for(const Position& position, int bound) {
    const int budget = has_seat(side_, position.turn) ? bound : bound - 1;
    return prover_->card_that_works(position, score_task(*rules_, position, side_), budget, watch_);
}

// No card does better for its player than the value, so one probe settles each, and the last needs
// none.
std::optional<Card> Valuation::first_to_keep(int value, const Position& position,
                                             std::span<const Card> cards) {
    const bool is_ours = has_seat(side_, position.turn);
    const int budget = is_ours ? value : value - 1;
    for (const Card card : cards.first(cards.size() - 1)) {
        const Position next = after(*rules_, position, card);
        Bracket bracket{&next, score_task(*rules_, next, side_), plain_bounds(next), {}};
        const Range& range = bracket.range;
        if (range.low <= budget && budget < range.high && !tighten(bracket, budget, watch_))
            return std::nullopt;
        if ((range.high <= budget) == is_ours) return card;
    }
    return cards.back();
}

void Valuation::extend_line(Solution& solution, Position position, std::size_t most_cards) {
    if (solution.low != solution.high) return;
    const std::uint64_t nodes_before = prover_->nodes();
    for (const Card card : solution.line) play(*rules_, position, card);
    while (!is_over(position) && solution.line.size() < most_cards) {
        const Known known = recall(position);
        const bool has_card = known.card && known.range.low == known.range.high;
        const std::optional<Card> card = has_card ? known.card : card_for(position, solution.low);
        remember(position, {{solution.low, solution.high}, card});
        if (!card) break;
        solution.line.push_back(*card);
        play(*rules_, position, *card);
    }
    solution.nodes += prover_->nodes() - nodes_before;
}

}  // namespace heartless
