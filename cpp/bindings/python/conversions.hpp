// Hands, setups, tricks and scores in the plain forms in which a State and a View give them to
// Python.
#pragma once

#include <optional>
#include <tuple>
#include <vector>

#include "game/state.hpp"
#include "game/words.hpp"
#include "heartless/errors.hpp"

namespace heartless::bindings {

using Hands = std::vector<Moves>;
using PassTuple = std::tuple<Seat, Seat, int>;                 // From, to, size.
using EndingTuple = std::tuple<Seat, bool, Hands>;             // Leader, broken, taken.
using TrickTuple = std::tuple<Seat, std::vector<Move>, Seat>;  // Leader, cards, winner.

inline PerSeat<Cards> to_core(const Rules& rules, const Hands& hands) {
    if (std::ssize(hands) != rules.players) {
        throw InvalidDeal(words("there must be cards for each of ", rules.players, " seats"));
    }
    PerSeat<Cards> cards{};
    for (Seat seat = 0; seat < rules.players; ++seat) cards[seat] = rules.to_cards(hands[seat]);
    return cards;
}

inline Hands to_public(const Rules& rules, const PerSeat<Cards>& cards) {
    Hands hands(rules.players);
    for (Seat seat = 0; seat < rules.players; ++seat) hands[seat] = rules.to_moves(cards[seat]);
    return hands;
}

inline std::vector<PassTuple> to_public(const std::vector<PlannedPass>& planned_passes) {
    std::vector<PassTuple> tuples;
    tuples.reserve(planned_passes.size());
    for (const PlannedPass& planned : planned_passes)
        tuples.emplace_back(planned.from, planned.to, planned.size);
    return tuples;
}

inline std::vector<TrickTuple> to_public(const std::vector<Trick>& tricks) {
    std::vector<TrickTuple> tuples;
    tuples.reserve(tricks.size());
    for (const Trick& trick : tricks) tuples.emplace_back(trick.leader, trick.cards, trick.winner);
    return tuples;
}

inline Scores to_scores(const Rules& rules, const std::vector<int>& numbers) {
    Scores scores{};
    for (Seat seat = 0; seat < rules.players; ++seat) scores[seat] = numbers.at(seat);
    return scores;
}

inline std::optional<Seat> seat_or_none(Seat seat) {
    return seat == no_seat ? std::nullopt : std::optional(seat);
}

inline std::optional<EndingTuple> ending_of(const Setup& setup) {
    const auto& ending = setup.ending;
    if (!ending) return std::nullopt;
    return EndingTuple{ending->leader, ending->broken, to_public(setup.rules, ending->taken)};
}

inline Setup make_setup(const Rules& rules, const Hands& hands, Moves widow, Seat dealer,
                        const std::vector<PassTuple>& planned_passes, bool bidding,
                        std::optional<Seat> capot, const std::optional<EndingTuple>& ending) {
    Setup setup{
        {dealer, {}, bidding, capot, {}}, rules, {to_core(rules, hands), rules.to_cards(widow)}};
    for (const auto& [from, to, size] : planned_passes)
        setup.planned_passes.push_back({from, to, size});
    if (ending) {
        const auto& [leader, broken, taken] = *ending;
        setup.ending = Ending{leader, broken, to_core(rules, taken)};
    }
    return setup;
}

// These three take a State or a View.

template <typename Game>
std::optional<Seat> leader_in(const Game& game) {
    return seat_or_none(game.phase() == Phase::play ? game.position().leader : no_seat);
}

template <typename Game>
std::vector<TrickTuple> tricks_in(const Game& game) {
    return to_public(game.tricks());
}

template <typename Game>
std::vector<int> scores_in(const Game& game) {
    const Scores scores = game.scores();
    return {scores.begin(), scores.begin() + game.rules().players};
}

}  // namespace heartless::bindings
