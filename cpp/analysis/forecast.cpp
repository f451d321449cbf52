// heartless/analysis.hpp: what good players would make of a position.
#include "analysis/turns.hpp"
#include "bot/open_deal.hpp"
#include "game/api.hpp"
#include "solver/questions.hpp"

namespace heartless::api {

Forecast forecast(const State& state, int samples, std::uint64_t seed, const Limits& limits) {
    read_number<InvalidQuestion>(samples, "samples", 1);
    check_time_limit(limits.seconds);
    Watch watch(limits);
    const auto means_of = [&](const State& position) {
        const auto means =
            bot::mean_scores(position.core(), samples, seed, [&] { return watch.look(); });
        return std::vector(means.begin(), means.begin() + state.rules().players());
    };
    Forecast found{means_of(state), {}};
    const Moves legal = state.core().legal_moves();
    for (const Move move : Each(legal)) {
        const Move equal = bot::lowest_equal(state.core(), move);
        if (!found.cards.contains(equal))
            found.cards[equal] =
                legal == bit(move) ? found.expected : means_of(analysis::after(state, {equal}));
        found.cards[move] = found.cards[equal];
    }
    return found;
}

Solution with_natural_line(Solver& solver, const State& state, const Side& side, Solution found,
                           const Limits& limits) {
    if (!found.value() || state.is_over()) return found;
    const heartless::State& core = state.core();
    const std::vector<Card> line =
        solver.core().preferred_line(problem_of(core.rules(), core.phase(), core.position(), side),
                                     found.low, bot::preference_of_policy(core), limits);
    if (!line.empty()) found.line.clear();
    for (const Card card : line) found.line.push_back(core.rules().to_move(card));
    return found;
}

}  // namespace heartless::api
