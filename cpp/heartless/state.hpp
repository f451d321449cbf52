// A deal or an ending, and the moves made in it.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include "heartless/rules.hpp"

namespace heartless {
class State;
}

namespace heartless::api {

enum class Phase : std::uint8_t { passing, bidding, play, over };

std::string_view name_of(Phase phase);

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

// A finished trick, with its cards in the order played.
struct Trick {
    Seat leader = 0;
    Cards cards;
    Seat winner = 0;
};

// What one seat passes to another. There are fewer `cards` than `size` while it chooses them.
struct PassedCards {
    Seat giver = 0;
    Seat receiver = 0;
    Cards cards;
    int size = 0;
};

class State;

// Finishes a deal by a seat's claim, as `claim` in claims.hpp does. That needs the solver.
using Claimer = std::function<void(State& state, Seat seat)>;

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

    // The state that a record (docs/records.md) describes, with its moves made. Cards are written
    // as `cards_named` reads them. A record with `claimed_by` needs a `claimer`.
    static State from_record(const Value& record, const Claimer& claimer = {});
    Value to_record() const;

    State(const State& other);
    State& operator=(const State& other);
    ~State();

    // The same deal and moves under other rules, which must allow them.
    State with_rules(const Rules& rules) const;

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

    // How the deal began.
    Seat dealer() const;
    Pass passing() const { return passing_; }  // `none` too if a record only listed the passes.
    bool is_ending() const;
    Cards dealt_hand(Seat seat) const;

    // Where the cards are now.
    Cards hand(Seat seat) const;
    Cards taken(Seat seat) const;
    Cards widow() const;  // Until it is taken.
    Cards trick() const;  // The unfinished one, from the leader's card on.

    // What has been done.
    std::vector<Move> moves() const;
    std::vector<PassedCards> passes() const;
    std::vector<Seat> waiting() const;  // The seats that have yet to finish their pass.
    std::vector<Move> bids() const;
    Cards plays() const;
    std::vector<Trick> tricks() const;

    bool broken() const;                     // Whether hearts may be led freely.
    std::optional<Seat> capot() const;       // The seat that has bid it.
    std::optional<Seat> slam_maker() const;  // The lower seat stands for a pooled pair.

    // The points taken so far; once the deal is over, its scores.
    std::vector<int> scores() const;

    // The `side` and `meta` of the record that it came from. Empty, and null, if it had none.
    Side side() const;
    const Value& meta() const;

    // The same rules, deal and moves, in whatever order the cards were passed.
    bool operator==(const State& other) const;

    // For the library's own use.
    State(const Rules& rules, heartless::State core, Pass passing = {});
    const heartless::State& core() const { return *core_; }

private:
    struct Notes {
        Side side;
        Value meta;
    };

    Rules rules_;
    std::unique_ptr<heartless::State> core_;
    Pass passing_;
    std::shared_ptr<const Notes> notes_;
};

}  // namespace heartless::api
