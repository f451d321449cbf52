#include "solver/solver.hpp"

#include <algorithm>
#include <array>
#include <limits>

#include "solver/valuation.hpp"

namespace heartless {
namespace {

constexpr std::size_t megabyte = std::size_t{1} << 20;

// The suits of the relaxed game get half the memory, within these limits. Full deals need the
// least, and the hardest seen, of Spot, two thirds of the most.
constexpr std::size_t least_graph_bytes = 12 * megabyte;
constexpr std::size_t most_graph_bytes = 96 * megabyte;

// With less memory each, threads do better to share one question.
constexpr std::size_t least_bytes_each = 32 * megabyte;

// Whether the result of `task` can be held to 0.
std::optional<bool> can_get_zero(Prover& prover, const Rules& rules, const Position& position,
                                 Seat seat, const Task& task, const Limits& limits) {
    Watch watch(limits);
    prover.focus(rules, position, rules.side_of(seat), task);
    const auto bound = prover.bound(position, task, 0, watch);
    return bound ? std::optional(*bound <= 0) : std::nullopt;
}

Card highest_ranking(Cards cards) {
    Card best = lowest(cards);
    for (const Card card : Each(cards)) {
        if (rank_of(card) > rank_of(best)) best = card;
    }
    return best;
}

// No card is better for its player than the position is.
Range for_every_card(Range whole, bool is_our_turn) {
    return is_our_turn ? Range{whole.low, any_value.high} : Range{any_value.low, whole.high};
}

// Passes on to `Limits::move_progress` whatever is new about the value after a card.
class MoveReporter {
public:
    MoveReporter(const Rules& rules, const Limits& limits) : rules_(&rules), limits_(&limits) {
        told_.fill(any_value);
    }

    void learn(Card card, Range found) {
        Range& told = told_[card];
        if (!limits_->move_progress || (found.low <= told.low && found.high >= told.high)) return;
        told = {std::max(told.low, found.low), std::min(told.high, found.high)};
        limits_->move_progress(rules_->to_move(card), told.low, told.high);
    }

private:
    const Rules* rules_;
    const Limits* limits_;
    std::array<Range, std::numeric_limits<Cards>::digits> told_;
};

}  // namespace

Solver::Solver(std::size_t memory_mb, int threads, const Cuts& cuts, const Networks& networks)
    : bytes_(memory_mb * megabyte),
      threads_(threads),
      cuts_(cuts),
      networks_(&networks),
      known_(std::make_unique<KnownValues>()) {}

Solver::~Solver() = default;

std::unique_ptr<Prover> Solver::make_prover(std::size_t provers, std::atomic<int>& spare) const {
    const std::size_t share = bytes_ / provers;
    const std::size_t graph = std::clamp(share / 2, least_graph_bytes, most_graph_bytes);
    // A small cap is for the table alone.
    const Prover::Memory memory{share >= 2 * graph ? share - graph : share / 4 * 3, graph};
    return std::make_unique<Prover>(memory, threads_ > 1 ? &spare : nullptr, cuts_, *networks_);
}

int Solver::most_at_once(std::size_t questions) const {
    const auto threads = static_cast<std::size_t>(threads_);
    return static_cast<int>(
        std::max<std::size_t>(1, std::min({threads, questions, bytes_ / least_bytes_each})));
}

Prover& Solver::prover() {
    spare_threads_ = threads_ - 1;
    if (prover_ == nullptr)
        prover_ = make_prover(1, shared_spare_threads_ ? *shared_spare_threads_ : spare_threads_);
    return *prover_;
}

Solution Solver::solve(const Rules& rules, const Position& position, Seats side,
                       const Limits& limits) {
    Valuation valuation(prover(), {&rules, position, side}, limits, known_.get());
    Solution solution = valuation.value_and_card(position, [&](Range range, auto /*card*/) {
        if (limits.progress) limits.progress(range.low, range.high);
    });
    valuation.extend_line(solution, position, Valuation::whole_line);
    return solution;
}

Solution Solver::value(const Rules& rules, const Position& position, Seats side,
                       const Limits& limits) {
    return Valuation(prover(), {&rules, position, side}, limits, known_.get()).value(position);
}

std::vector<Card> Solver::preferred_line(const Problem& problem, int value,
                                         const Preference& preference, const Limits& limits) {
    Valuation valuation(prover(), problem, limits, known_.get());
    std::vector<Card> line;
    for (Position position = problem.position; !is_over(position);) {
        const std::optional<Card> card = valuation.first_to_keep(value, position, preference(line));
        if (!card) return {};
        line.push_back(*card);
        play(*problem.rules, position, *card);
    }
    return line;
}

void Solver::turn_to(const Problem& problem, Cards passable) {
    const auto& [rules, position, side] = problem;
    prover().focus(*rules, position, side, score_task(*rules, position, side), passable);
}

Solution Solver::try_for_under(const Problem& problem, int score, Scrutiny scrutiny,
                               const Limits& limits) {
    return Valuation(prover(), problem, limits).try_for_under(problem.position, score, scrutiny);
}

std::vector<std::pair<Card, Solution>> Solver::solve_moves(const Rules& rules,
                                                           const Position& position, Seats side,
                                                           const Limits& limits) {
    Valuation valuation(prover(), {&rules, position, side}, limits, known_.get());
    const Cards legal = legal_cards(rules, position);
    const bool is_our_turn = has_seat(side, position.turn);
    MoveReporter reporter(rules, limits);
    for (const Card card : Each(limits.move_progress ? legal : 0))
        reporter.learn(card, valuation.plain_bounds(after(rules, position, card)));

    // The position's own value comes first, since it spares each card most of its probes.
    const Solution whole =
        valuation.value_and_card(position, [&](Range range, std::optional<Card> best) {
            for (const Card card : Each(legal)) {
                const bool is_best = legal == bit(card) || card == best;
                reporter.learn(card, is_best ? range : for_every_card(range, is_our_turn));
            }
        });

    const Range range{whole.low, whole.high};
    std::vector<std::pair<Card, Solution>> moves;
    for (const Card card : Each(legal)) {
        const bool is_best = legal == bit(card) || whole.line == std::vector{card};
        moves.emplace_back(
            card,
            valuation.value(after(rules, position, card),
                            is_best ? range : for_every_card(range, is_our_turn),
                            [&](Range found, auto /*best*/) { reporter.learn(card, found); }));
    }
    // Lines come last, so that a time limit goes to the values first.
    for (auto& [card, solution] : moves) {
        solution.line = {card};
        solution.equals = prover_->equals(position, card);
        valuation.extend_line(solution, position, Valuation::whole_line);
    }
    if (!moves.empty()) moves.front().second.nodes += whole.nodes;
    return moves;
}

std::optional<bool> Solver::can_slam(const Rules& rules, const Position& position, Seat seat,
                                     const Limits& limits) {
    return can_get_zero(prover(), rules, position, seat, slam_task(rules, position, seat), limits);
}

// Whoever is getting its way plays a card that keeps it so, and the others their highest.
std::optional<Attempt> Solver::try_for_the_rest(const Rules& rules, Position position, Seat seat,
                                                const Limits& limits) {
    Watch watch(limits);
    const Seats side = rules.side_of(seat);
    const Task task = rest_task(rules, position, seat);
    prover().focus(rules, position, side, task);
    const std::optional<int> bound = prover_->bound(position, task, 0, watch);
    if (!bound) return std::nullopt;

    Attempt attempt{.succeeds = *bound <= 0};
    do {
        std::optional<Card> card = highest_ranking(legal_cards(rules, position));
        if (has_seat(side, position.turn) == attempt.succeeds)
            card = prover_->card_that_works(position, rest_task(rules, position, seat), 0, watch);
        if (!card) return std::nullopt;
        attempt.line.push_back(*card);
        play(rules, position, *card);
    } while (!is_over(position) &&
             (position.trick_size != 0 || has_seat(rules.pool_of(seat), position.leader)));
    return attempt;
}

std::optional<bool> Solver::can_avoid(const Rules& rules, const Position& position, Seat seat,
                                      Cards cards, const Limits& limits) {
    const Task task = avoid_task(rules, position, seat, cards);
    return can_get_zero(prover(), rules, position, seat, task, limits);
}

}  // namespace heartless
