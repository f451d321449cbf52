// A deal or an ending, and the moves made in it.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "heartless/rules.hpp"

namespace heartless {
class State;
}

namespace heartless::api {

enum class Phase : std::uint8_t { passing, bidding, play, over };

// What comes before the first lead. By default nothing does, and the last seat deals.
struct Start {
    std::optional<Seat> dealer = {};
    Pass passing = {};
    bool bidding = false;
};

// What stands in for the tricks that an ending leaves out.
struct Ending {
    Seat leader = 0;
    bool broken = true;
    std::vector<Cards> taken = {};  // For each seat, or empty.
    Cards widow = {};
};

// Passing, bidding and play are all moves. A call that throws changes nothing.
class State {
public:
    // The same deal as Python's `State.random` gives, on every machine.
    static State random(const Rules& rules, std::uint64_t seed, std::uint64_t index = 0,
                        const Start& start = {});

    // The rest of the pack is the widow.
    static State dealt(const Rules& rules, const std::vector<Cards>& hands,
                       const Start& start = {});

    static State ending(const Rules& rules, const std::vector<Cards>& hands, const Ending& ending);

    State(const State& other);
    State& operator=(const State& other);
    ~State();

    const Rules& rules() const { return rules_; }
    Phase phase() const;
    bool is_over() const { return phase() == Phase::over; }
    std::optional<Seat> turn() const;    // Empty once the deal is over.
    std::optional<Seat> leader() const;  // Of the unfinished trick; empty outside the play.

    std::vector<Move> legal_moves() const;
    void push(Move move);
    Move pop();

    // A seat's whole pass, in turn or not. With several receivers, they go clockwise from its left.
    void pass_cards(Seat seat, const Cards& cards);

    Cards hand(Seat seat) const;
    Cards taken(Seat seat) const;
    Cards trick() const;  // The unfinished one, from the leader's card on.
    Cards plays() const;

    // The points taken so far; once the deal is over, its scores.
    std::vector<int> scores() const;

    // For the library's own use.
    const heartless::State& core() const { return *core_; }

private:
    State(const Rules& rules, heartless::State core);

    Rules rules_;
    std::unique_ptr<heartless::State> core_;
};

}  // namespace heartless::api
