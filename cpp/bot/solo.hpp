// One person's match against bots, as `heartless play` and the board both run it. The match holds
// every hand, and no answer or error here tells the person at `seat` where another card lies.
#pragma once

#include <string>
#include <string_view>
#include <utility>
#include <vector>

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

// A pass is made whole, and any other move alone.
int moves_owed(const api::State& state, api::Seat seat);
std::string pass_in_words(const api::State& state, api::Seat seat);

// Whether the person has chosen some of a pass, as a saved match may have it.
bool is_within_pass(const api::State& state, api::Seat seat);

// Throws IllegalMove unless the person, whose turn it is, may make these one after another.
void check_moves(const api::State& state, api::Seat seat, const std::vector<api::Move>& moves);

// The rest of the deal, if the person's claim is good wherever the unseen cards lie. Otherwise it
// throws BadClaim. Empty if it is interrupted.
api::Cards claimed_rest(const api::State& state, api::Seat seat, const Limits& limits);

// Whether the person has several cards left, and can tell that none of them matters.
bool has_nothing_at_stake(const api::View& view, const Limits& limits);

// Back to the person's last choice: over forced cards, and to the start of a pass.
int moves_to_undo(const api::State& state, api::Seat seat);
void undo(api::State& state, api::Seat seat);

// A name, and a number for each seat.
using ScoreRow = std::pair<std::string, std::vector<int>>;

// If the person has a slam to choose for, the totals that each choice leads to.
std::vector<ScoreRow> slam_choices(const api::Match& match, api::Seat seat);

// The score sheet, in which a deal's row is named by its number, and the sums below it.
std::vector<ScoreRow> score_rows(const api::Match& match);
std::vector<ScoreRow> sum_rows(const api::Match& match);

// The match's records, with the person as their `side`, and in their `meta` the bots' level and the
// number of undos. Whatever else was added to a saved record's `meta` stays there.
Value::List records(const api::Match& match, api::Seat seat, std::string_view level, int undos);

}  // namespace heartless::solo
