// What one seat has been told of a deal, or remembers of it. A View works out what follows.
#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "game/earlier.hpp"
#include "game/state.hpp"

namespace heartless {

// The finished tricks as a player remembers them.
struct Memory {
    Cards gone = 0;
    Cards widow = 0;               // If the seat took it with the first trick.
    std::optional<Scores> points;  // A widow counts in them only if it is the seat's.
    std::optional<PerSeat<int>> tricks_won;
    bool knows_bids = true;  // False if capot may have been bid, and that has not been told.

    bool operator==(const Memory&) const = default;
};

// The seat's own pass, in a view that begins after it. Both are by the other seat.
struct PastPass {
    PerSeat<Cards> passed_to{};
    PerSeat<Cards> received_from{};  // Empty if that is not known.

    bool operator==(const PastPass&) const = default;
};

struct Knowledge {
    Setup setup;  // Of the cards, only the seat's hand as dealt and a widow that it has taken.
    Seat seat = 0;
    std::vector<Cards> given;    // For each pass, the cards that the seat has seen in it.
    bool waiting = false;        // The passing goes on, though the seat has no part in it.
    int declined = 0;            // How many seats have declined capot, while the bidding is open.
    std::optional<Seat> leader;  // Of the first trick, where the plays leave it open.
    std::vector<Move> plays;
    Cards unseen = 0;              // In an ending: the other hands and the widow, before the plays.
    std::optional<Scores> totals;  // Of the match, before this deal.
    MatchHistory history;
    PastPass past_pass;

    // A seat that may have led. It stands in while nobody has said who does.
    std::optional<Seat> supposed_leader;

    // The cards shown so far of a pass or a widow, which count once all have been.
    std::optional<std::vector<Move>> arriving;

    // What a player may remember of the tricks that are left out. From a `memory` the View works
    // out the ending and `unseen`; the hand is then as it is now, and `plays` are on the table.
    std::optional<Memory> memory;
    PerSeat<Cards> voids{};  // The suits that each seat is known to lack, after the plays.
    std::optional<Seat> first_trick_winner;

    // Whose turn to pass it is in the State that this comes from. Only an observation shows it.
    std::optional<Seat> passer;
};

Knowledge knowledge_of(const State& state, Seat seat);

// The places of the passes in which the seat has this role, `&PlannedPass::from` or `to`. They go
// clockwise from its left.
std::vector<std::size_t> own_passes(const Knowledge& known, Seat PlannedPass::* role);

}  // namespace heartless
