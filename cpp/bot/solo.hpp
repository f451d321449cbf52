// One person's match against bots, as `heartless play` and the board both run it.
#pragma once

#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "game/text.hpp"
#include "heartless/bot.hpp"
#include "heartless/match.hpp"

namespace heartless::solo {

inline constexpr api::Level usual_level = api::Level::strong;

// What a saved match says of its person.
struct Notes {
    api::Seat seat = 0;
    api::Level level = usual_level;  // Of the bots.
    int undos = 0;                   // These tell a position from the same one, come back to.
};

// From the state of its last record. What that leaves out is as usual.
Notes notes_in(const api::State& last);

// The help that the person had in a deal: any of "hint", "undo", "tutor", "finish" and "position".
Texts aids_in(const api::State& deal);

// Whether this move of a deal, counted from 0, came with the position that its match began from.
bool is_given(const api::State& deal, std::size_t move);

// A name, and a number for each seat.
using ScoreRow = std::pair<std::string, std::vector<int>>;

// The score sheet, in which a deal's row is named by its number, and the sums below it.
std::vector<ScoreRow> score_rows(const api::Match& match);
std::vector<ScoreRow> sum_rows(const api::Match& match);

// The match and its records hold every hand. No other answer, and no error, tells the person where
// another card lies.
class SoloMatch {
public:
    SoloMatch(api::Match match, const Notes& notes);

    const api::Match& match() const { return match_; }
    const api::Rules& rules() const { return match_.rules(); }
    const api::State& state() const { return match_.state(); }
    const Notes& notes() const { return notes_; }
    api::Seat seat() const { return notes_.seat; }
    api::View view() const { return match_.view(seat()); }

    // Whether the match goes on, and not with a move or a slam choice of the person's.
    bool is_bots_turn() const;
    api::Move bots_move(const Limits& limits) const;
    std::optional<Slam> bots_slam_choice() const;  // Empty if nobody has one to make.

    // The next move of a deal that a bot finishes for the person, whoever is to make it.
    api::Move finishing_move(const Limits& limits) const;

    void note_aid(std::string_view aid);  // In this deal.
    void note_starting_position();        // The moves so far were given, and are not the person's.
    void push(api::Move move) { match_.state().push(move); }
    void score_deal(std::optional<Slam> slam) { match_.score_deal(slam); }

    // A pass is made whole, and any other move alone.
    int moves_owed() const;

    // Throws IllegalMove unless the person, whose turn it is, may make these, and owes no more.
    void check_moves(const std::vector<api::Move>& moves) const;

    // The rest of the deal, if the person's claim is good wherever the unseen cards lie. Otherwise
    // it throws BadClaim. Empty if it is interrupted.
    api::Cards claimed_rest(const Limits& limits) const;

    // Whether the person has several cards left, and can tell that none of them matters.
    bool has_nothing_at_stake(const Limits& limits) const;

    // Back to the person's last choice: over forced cards, and to the start of a pass.
    int moves_to_undo() const;
    void undo();

    // A pass is asked for whole, and a saved match may stop within one.
    void drop_unfinished_pass();

    // If the person has a slam to choose for, the totals that each choice leads to.
    std::vector<ScoreRow> slam_choices() const;
    bool has_slam_to_choose() const { return !slam_choices().empty(); }
    void check_slam_to_choose() const;

    std::string name_of(api::Seat seat) const;  // "You", "Wren".

    // "you", "West"; and where the seats have only numbers, the bot's name.
    std::string called(api::Seat seat) const;
    Value with_names(const Value& shown) const;  // In place of those numbers, in all its text.

    std::string pass_in_words() const;
    std::string result_in_words() const;

    // With the person as their `side`, and in their `meta` the names, the bots' level, the number
    // of undos and any aids. Whatever else was added to a saved record's `meta` stays there.
    Value::List records() const;

private:
    void note(std::string_view key, const Value& value);  // In this deal's `meta`.
    api::Bot opponent() const { return api::Bot(notes_.level, match_.seed()); }

    api::Match match_;
    Notes notes_;
};

}  // namespace heartless::solo
