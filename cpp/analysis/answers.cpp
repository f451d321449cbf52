#include "analysis/answers.hpp"

#include <algorithm>

#include "heartless/reports.hpp"
#include "solver/limits.hpp"

namespace heartless::api::analysis {
namespace {

Value solution_answer(const Solution& found) {
    const std::optional<Move> best = found.best();
    return Value::Object{{"value", found.value()},
                         {"low", found.low},
                         {"high", found.high},
                         {"best", best ? name_of(*best) : Value()},
                         {"nodes", found.nodes}};
}

struct SelfishPlay {
    SelfishScores scores;
    std::map<Move, SelfishScores> moves;
};

// The position may take all the time, and its cards have what is left.
SelfishPlay selfish_play(const Solver& solver, const State& state, bool with_moves,
                         const Limits& limits) {
    Watch watch(limits);
    SelfishPlay play{solver.solve_selfish(state, limits), {}};
    if (with_moves) play.moves = solver.solve_selfish_moves(state, watch.what_is_left());
    return play;
}

}  // namespace

Value value_answer(const Solution& found, const std::optional<std::map<Move, Solution>>& moves) {
    Value answer = solution_answer(found);
    if (!moves) return answer;
    Value by_card = Value::Object();
    std::uint64_t nodes = found.nodes;
    for (const auto& [card, after] : *moves) {
        // The best card has the position's value, even if its own search ran out of time.
        const bool is_proven_best = card == found.best() && found.value();
        by_card.set(name_of(card), is_proven_best ? found.value() : after.value());
        nodes += after.nodes;
    }
    return answer.set("nodes", nodes).set("moves", std::move(by_card));
}

Value pass_answer(const Solution& found) {
    return solution_answer(found).set("cards", names_of(found.cards));
}

Value selfish_answer(const Solver& solver, const State& state, bool with_moves,
                     const Limits& limits) {
    const SelfishPlay play = selfish_play(solver, state, with_moves, limits);
    Value answer = Value::Object{{"scores", play.scores}};
    if (!with_moves) return answer;
    Value by_card = Value::Object();
    for (const auto& [card, scores] : play.moves) by_card.set(name_of(card), scores);
    return answer.set("moves", std::move(by_card));
}

Explanation explain_pass(Solver& solver, const State& state, const Limits& limits) {
    const Solution best = solver.solve_pass(state, {}, limits);
    return {pass_report(state, best), best.value().has_value()};
}

Explanation explain_selfish_play(const Solver& solver, const State& state, const Limits& limits) {
    const SelfishPlay play = selfish_play(solver, state, true, limits);
    const auto is_solved = [](const auto& move) { return move.second.has_value(); };
    return {selfish_report(state, play.scores, play.moves),
            play.scores && std::ranges::all_of(play.moves, is_solved)};
}

}  // namespace heartless::api::analysis
