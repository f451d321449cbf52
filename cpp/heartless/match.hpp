// A run of deals, to the target or to a fixed length.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include "heartless/view.hpp"

namespace heartless::api {

struct MatchStart {
    // The first deals have the hands and widows of these, and the rest come from the seed.
    std::vector<State> deals = {};
    std::vector<int> totals = {};  // Before the first deal. Empty for zeros.

    // In place of `deals`: the first deal or ending, as it stands, with its own dealer and pass.
    std::optional<State> position = {};
};

// Where a match stands between two deals.
struct MatchStanding {
    std::vector<int> totals;
    int deals = 0;                // That have been scored.
    bool target_reached = false;  // It stays so while a tie is played off.
};

// Play `state()` to its end, then call `score_deal`, until `is_over`. A call that throws changes
// nothing.
class Match {
public:
    Match(const Rules& rules, std::uint64_t seed, const MatchStart& start = {});

    // One record a deal, the one in progress included. To resume, each must be the deal that the
    // match would have come to. One with `claimed_by` needs a `claimer`.
    static Match from_records(const Value::List& records, const Claimer& claimer = {});
    Value::List to_records() const;

    // The same from records that come one by one, until `next` gives none.
    static Match from_records(const std::function<std::optional<Value>()>& next,
                              const Claimer& claimer = {});

    const Rules& rules() const { return rules_; }
    std::uint64_t seed() const { return seed_; }

    // The deal being played; once the match is over, its last deal. Make and take back moves in
    // it. If another deal is put in its place, the match refuses to score or save that.
    State& state() { return state_; }
    const State& state() const { return state_; }

    // What a seat knows of the deal, by default the seat to move, with the totals and deals before
    // it.
    View view(std::optional<Seat> seat = {}) const;

    // The seat that made a slam in the finished deal, if it may choose how that is scored.
    std::optional<Seat> slam_chooser() const;

    // Adds the finished deal to the totals, starts the next, and returns the deal's scores. `slam`
    // is the choice of the `slam_chooser`; the default is the rules'.
    std::vector<int> score_deal(std::optional<Slam> slam = {});

    // Where `score_deal(slam)` would leave the match.
    MatchStanding standing_after(std::optional<Slam> slam = {}) const;

    // The deals that have been scored, each under the slam rule by which it was, and their scores.
    const std::vector<State>& deals() const { return deals_; }
    std::vector<std::vector<int>> scores() const;

    // Before each of those deals, and after the last.
    const std::vector<MatchStanding>& standings() const { return standings_; }
    std::vector<int> totals() const { return standings_.back().totals; }

    // Both are empty until it is over. In a 32-card game, all that are short of the target win.
    bool is_over() const;
    std::vector<Seat> winners() const;
    std::vector<Seat> losers() const;

private:
    friend class MatchFollower;

    void resume(const State& saved, bool scored);
    void check_is_this_deal(const State& state) const;
    State fresh_deal() const;
    State as_scored(std::optional<Slam> slam) const;

    Rules rules_;
    std::uint64_t seed_;
    std::vector<MatchStanding> standings_;
    Value::List own_deals_;          // The hands and widow of each, as a record has them.
    std::optional<State> position_;  // Before its first move.
    std::vector<State> deals_;
    std::shared_ptr<const MatchHistory> history_;  // Before `state_`.
    State state_;
};

// Deal `number` of a match, counted from 0, with the dealer, pass and bidding that it has there.
State deal_of_match(const Rules& rules, std::uint64_t seed, std::uint64_t number);

// Works out where saved matches stood before each deal, as their records come one by one.
class MatchFollower {
public:
    // Empty for a record of no match, or one whose earlier deals have not come.
    std::optional<MatchStanding> follow(const Value& record, const Claimer& claimer = {});

    // The deals before that of the last record, if `follow` gave a standing for it.
    std::vector<State> earlier() const;

    // For the library's own use: what a view keeps of them.
    const MatchHistory& history() const { return *history_; }

private:
    std::optional<Match> match_;
    std::shared_ptr<const MatchHistory> history_;
    int earlier_ = 0;
};

// Whether `state`, of `record`, is the deal that a saved match has come to. Its hands are a secret.
bool is_being_played(const Value& record, const State& state);

}  // namespace heartless::api
