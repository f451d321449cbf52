// The most that seat 0 need pay for the cards of one suit, from a game on that suit alone.
//
// The other suits shrink to one number: how many of their tricks the opponents can force on us
// (SuitFacts::forced). The opponents may lead this suit, or throw its cards on any other trick, and
// we lead nothing else. Every real line is a line of this game, whose positions are so few that
// each is solved once. It needs the graph's least detail, and that we may lead the suit.
#pragma once

#include "solver/suits/graph.hpp"

namespace heartless {

class OneSuitGame {
public:
    static constexpr int most_forced = 3;

    OneSuitGame(Graph& graph, Seats opponents) : graph_(&graph), opponents_(opponents) {}

    HEARTLESS_INLINE int most_to_pay(const SuitState& suit, int forced, bool we_lead) {
        auto& memo = suit.one_suit_bounds[2 * forced + static_cast<int>(we_lead)];
        if (const int known = memo.load(std::memory_order_relaxed); known != 0) return known - 1;
        const int most = we_lead ? on_our_lead(suit, forced) : on_their_lead(suit, forced);
        memo.store(static_cast<std::uint16_t>(most + 1), std::memory_order_relaxed);
        return most;
    }

private:
    int on_our_lead(const SuitState& suit, int forced);
    int on_their_lead(const SuitState& suit, int forced);
    int after_best_reply(const Lead& lead, int forced, int enough);
    int after_our_discard(const SuitState& suit, int forced);
    int after_we_win(const SuitState& suit, int forced, Seats to_discard);

    Graph* graph_;
    Seats opponents_;
};

}  // namespace heartless
