#include "solver/perft.hpp"

namespace heartless {
namespace {

std::uint64_t count_plays(const Rules& rules, const Position& position, int depth, Watch& watch) {
    const Cards legal = legal_cards(rules, position);
    if (depth == 1) return count(legal);
    if (watch.tick()) return 0;
    std::uint64_t sequences = 0;
    for (const Card card : Each(legal)) {
        sequences += count_plays(rules, after(rules, position, card), depth - 1, watch);
    }
    return sequences;
}

std::uint64_t count_moves(const State& state, int depth, Watch& watch) {
    if (depth == 0) return 1;
    if (state.phase() == Phase::play) {
        if (depth > count(cards_in_hands(state.position()))) return 0;
        return count_plays(state.rules(), state.position(), depth, watch);
    }
    if (watch.tick()) return 0;
    std::uint64_t sequences = 0;
    for (const Move move : Each(state.legal_moves())) {
        State next = state;
        next.push(move);
        sequences += count_moves(next, depth - 1, watch);
    }
    return sequences;
}

}  // namespace

std::optional<std::uint64_t> perft(const State& state, int depth, const Limits& limits) {
    Watch watch(limits);
    const std::uint64_t sequences = count_moves(state, depth, watch);
    return watch.stopped() ? std::nullopt : std::optional(sequences);
}

}  // namespace heartless
