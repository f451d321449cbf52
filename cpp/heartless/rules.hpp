// The games, and the names of cards. Bad input throws one of the errors in errors.hpp.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "heartless/errors.hpp"
#include "heartless/options.hpp"
#include "heartless/score_bounds.hpp"
#include "heartless/value.hpp"

namespace heartless {
struct Rules;
}

namespace heartless::api {

using heartless::BadClaim, heartless::Error, heartless::IllegalMove, heartless::InvalidDeal,
    heartless::InvalidQuestion, heartless::InvalidRules;

using heartless::AllThree, heartless::Breaking, heartless::Direction, heartless::Opening,
    heartless::Options, heartless::Partners, heartless::Pass, heartless::ScoreBounds,
    heartless::Slam, heartless::SlamChoice, heartless::Value, heartless::WidowTrick;

// Clockwise from 0. With four players, North is 0.
using Seat = int;

// Seats that play together.
using Side = std::vector<Seat>;

// A card is 13 * suit + rank, with clubs, diamonds, hearts and spades in that order, and ranks from
// the two up. The Joker is 52, and the bids "no-bid" and "capot" are 53 and 54.
using Move = std::uint8_t;
using Cards = std::vector<Move>;

// A name is a rank and a suit in capitals, as in "QS", "TH" and "XH" for the Joker; or it is a bid.
std::string name_of(Move move);
std::string names_of(const Cards& cards);  // With spaces between them.
Move move_named(std::string_view name);
Cards cards_named(std::string_view names);  // With spaces between them, or as `dotted` writes them.

// A hand as spades.hearts.diamonds.clubs, each suit from high to low: "AQ2.T93..KJ".
std::string dotted(const Cards& cards, bool ace_high = true);

// A pass is named "left", or with its size "3 left".
std::string name_of(Pass pass);
Pass pass_named(std::string_view name);

std::vector<std::string_view> game_names();

// The game that `name` spells in any letter case, as in "Black Maria" or "Spot Hearts".
std::optional<std::string_view> game_named(std::string_view name);

// The numbers of players that a game allows.
std::vector<int> table_sizes(std::string_view game);

// What a form or a help text needs to offer an option.
struct OptionHelp {
    std::string_view name;
    std::string_view kind;   // flag, choice, number, card, cards, values or passes.
    std::string_view label;  // In a player's words.
    std::string_view meaning;
    std::vector<std::string_view> choices = {};        // Where there are only a few.
    std::vector<std::string_view> choice_labels = {};  // One for each of those.
    bool is_of_match = false;                          // It changes no single deal.
};

std::vector<OptionHelp> option_help();

// A game with its options. It never changes, and copies are cheap.
class Rules {
public:
    explicit Rules(std::string_view game = "hearts", const Options& options = {});

    // From a game and options as a record has them.
    static Rules read(const Value& game, const Value& options);

    // With no moves of its own, it is never left empty.
    Rules(const Rules&) = default;
    Rules& operator=(const Rules&) = default;

    std::string_view game() const;

    // As a record has them: the options that make a difference, and every option with the value
    // that it has in play.
    const Value& options() const;
    Value settings() const;

    // Whether the option has a bearing on this game as it is now set, such as `sun` where there are
    // slams. One that is set always has.
    bool fits(std::string_view option) const;

    // The same game, with the options that `changes` sets. Turning off slams or the sun drops the
    // options that depend on them.
    Rules with(const Options& changes) const;

    // Likewise from a record's options, in which null unsets one. Unless `game` is null, it is that
    // game at the same table.
    Rules read_with(const Value& game, const Value& changes) const;

    int players() const;
    int hand_size() const;
    Cards pack() const;
    int value_of(Move card) const;

    // The pass of each deal of a match, which then begin again.
    std::vector<Pass> passing() const;

    // `seat`, and its partner if it has one.
    Side side_of(Seat seat) const;

    // The sum of the side's scores, in which that of a pooled pair counts once.
    int side_score(const std::vector<int>& scores, const Side& side) const;

    // No deal gives a `side_score` beyond these. Within a match, `slam_choice` may go beyond them.
    ScoreBounds score_bounds(const Side& side) const;

    // Whether a score can turn on who wins a trick that holds no card with a value, capot aside.
    bool tricks_count() const;

    bool operator==(const Rules& other) const;

    // For the library's own use.
    const heartless::Rules& core() const { return *core_; }

private:
    struct Shared;

    std::shared_ptr<const Shared> shared_;
    const heartless::Rules* core_;  // Within `shared_`.
};

}  // namespace heartless::api
