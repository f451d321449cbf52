// What one seat knows of a deal.
#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "heartless/state.hpp"

namespace heartless {
class Sampler;
class View;
struct Knowledge;
struct MatchHistory;
}  // namespace heartless

namespace heartless::api {

// What a seat has been told since it was dealt its hand.
struct Told {
    Start start = {};
    Cards passed = {};  // With several receivers or givers, both go clockwise from its left.
    Cards received = {};
    std::optional<Seat> capot = {};
    std::optional<Seat> leader = {};  // Of the first trick. Left out, it follows from the plays.
    Cards plays = {};                 // Of every seat.
    Cards widow = {};                 // If the seat has taken it.
    std::vector<int> totals = {};     // Of a match before this deal, or empty.

    // An ending needs `leader`, and `unseen`: the cards of the other hands and the widow.
    std::optional<Cards> unseen = {};
    std::optional<bool> broken = {};
    std::vector<Cards> taken = {};  // For each seat, or empty.
};

// What a player remembers when it is to play. What it leaves out is sampled.
struct Remembered {
    Cards gone = {};                         // The cards of the finished tricks, in any order.
    Cards trick = {};                        // Those on the table.
    std::map<Seat, std::string> voids = {};  // The suits that a seat lacks, as in "DC".
    std::vector<int> points = {};            // For each seat, or empty.
    std::vector<int> tricks_won = {};        // Likewise.
    std::optional<Seat> first_trick_winner = {};
    std::optional<Seat> capot = {};
    bool nobody_bid = false;  // With neither this nor `capot`, the bids are not known.
    Cards widow = {};         // If the seat took it with the first trick.
    std::vector<int> totals = {};
    Pass passing = {};
    Cards passed = {};    // All of them, as in Told.
    Cards received = {};  // Likewise, or none.
};

// What a seat has still to pass.
struct OwedPass {
    std::optional<Direction> direction;  // Empty for a pass that has no name.
    std::vector<Seat> receivers;         // One for each card, in the order that they are chosen.
};

// It never changes, and holds no other seat's cards. Copies are cheap, and any number of threads
// may read one. Making one throws InvalidDeal or IllegalMove if no deal fits what it is told.
class View {
public:
    // By default, that of the seat to move. `totals` are those of a match before this deal.
    explicit View(const State& state, std::optional<Seat> seat = {},
                  const std::vector<int>& totals = {});

    // `hand` is the hand as dealt.
    View(const Rules& rules, Seat seat, const Cards& hand, const Told& told = {});

    // `hand` is what the seat holds now.
    static View from_memory(const Rules& rules, Seat seat, const Cards& hand,
                            const Remembered& remembered = {});

    // The record (docs/records.md) holds nothing that the seat cannot know, and so may be sent to
    // it.
    static View from_record(const Value& record);
    Value to_record() const;

    // The same view, after the `earlier` deals of its match. It keeps the plays of the latest
    // twelve, by which the bot judges the other seats. In a match of fixed length, `deals_left`
    // counts this deal, and is by default what the earlier ones leave.
    View in_match(std::span<const State> earlier, std::optional<int> deals_left = {}) const;

    // The view once the seat has seen more cards, in the order in which they come: those that it
    // passes, those that it receives, every seat's bids and plays, and a widow that it takes with
    // the first trick. Until the first `leader` is given or shown, the seat is taken to be next if
    // it can be.
    View after(const Cards& cards, std::optional<Seat> leader = {}) const;

    // The same view, for a bot or a sample that takes `given` to be true of the other hands as they
    // are now. That is as in conditions.hpp, and is no part of the view's record.
    View suspecting(const Value& given) const;

    // With no moves of its own, it is never left empty.
    View(const View&) = default;
    View& operator=(const View&) = default;

    const Rules& rules() const { return rules_; }
    Seat seat() const;
    Phase phase() const;

    // All pass at once, so it is this seat while it owes a card, and then empty. It is empty
    // too while the seat waits to learn who leads.
    std::optional<Seat> turn() const;
    std::optional<Seat> leader() const;  // Of the unfinished trick; empty outside the play.

    std::vector<Move> legal_moves() const;  // Empty out of turn.

    Cards hand() const;
    Cards unseen() const;  // The cards in the other hands, and in a widow that it has not taken.
    Cards trick() const;   // The unfinished one, from the leader's card on.

    Cards passed() const;                       // Or those chosen so far.
    Cards received() const;                     // Empty until every seat has chosen.
    std::optional<OwedPass> owed_pass() const;  // Empty if it owes no card.
    Cards plays() const;
    std::vector<Trick> tricks() const;
    bool broken() const;

    // As a State's, but another seat's widow counts only once the deal is over.
    std::vector<int> scores() const;
    std::vector<int> totals() const;  // Empty if none were given.
    std::optional<int> deals_left() const;
    std::vector<std::vector<Trick>> earlier() const;  // The tricks of each deal that it keeps.

    // A whole deal that fits, with its moves made. Each is as likely as any other. From memory it
    // is an ending, and this throws InvalidDeal if that would lack something that the scores need.
    State sample(std::uint64_t seed, std::uint64_t index = 0) const;

    // A deal in which the seat has the same moves, to try them in. It is always the same one.
    State example() const;

    bool operator==(const View& other) const;

    // For the library's own use. `read` takes the keys of a record but its version and rules, and
    // `read_told` the fields of Told by those keys, with `bidding`.
    View(const Rules& rules, heartless::View core, Pass passing = {});
    static View read(const Rules& rules, const Value& keys);
    static View read_told(const Rules& rules, const Value& keys);
    static View fitting(const Rules& rules, const Knowledge& known, Pass passing);
    View rewound_to(const State& earlier) const;  // To an earlier point of its example.
    View with_history(const MatchHistory& history) const;
    const heartless::View& core() const { return *core_; }

private:
    friend class Sampler;

    Rules rules_;
    std::shared_ptr<const heartless::View> core_;
    Pass passing_;
};

// Gives what `View::sample` does, and is quicker for many samples of one view.
class Sampler {
public:
    explicit Sampler(const View& view);

    // With no moves of its own, it is never left empty.
    Sampler(const Sampler&) = default;
    Sampler& operator=(const Sampler&) = default;

    State sample(std::uint64_t seed, std::uint64_t index = 0) const;

private:
    View view_;
    std::shared_ptr<const heartless::Sampler> core_;
};

}  // namespace heartless::api
