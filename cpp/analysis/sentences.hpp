// Findings in words, which the pages and the reports share.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "game/text.hpp"
#include "heartless/analysis.hpp"

namespace heartless::api::analysis {

inline constexpr std::string_view nothing_to_review =
    "There is nothing to review yet: the play has not begun.";

// What the slam question asks whether a seat can do.
std::string_view feat(const Rules& rules);

std::string bounds_text(Bounds bounds);                      // "3", "3 to 26".
std::string score_text(const std::optional<Bounds>& score);  // "3", "between 3 and 26", "unknown".
std::string estimate_text(double mean, double error);        // "3.2 ± 0.4", with the 95% margin.
std::string with_sign(double points);                        // "+3.2".
std::string accuracy_text(std::optional<double> accuracy);   // "87%".

// "North 3, East 0, ...".
std::string scores_in_brief(const Summary& summary);

// "3 for North, 0 for East, ...".
std::string for_each_seat(const Rules& rules, const std::vector<int>& numbers);

// A hand on one line, where there is room to spell out the Joker.
std::string hand_line(const Rules& rules, const Cards& hand);

// "West 4♠, You K♠".
std::string cards_by_seat(const Rules& rules, Seat leader, const Cards& cards,
                          std::optional<Seat> you = {});

std::string choice_name(const Turn& turn, const std::vector<Move>& moves);
std::string headline(const Turn& turn);  // "West leads 4♠".

std::string known_verdict(const Decision& decision);
std::string open_verdict(const Decision& decision);
std::string seat_verdict(const Review& review, Seat seat);

// "trick 1: K♠ was a blunder (13.0), 4♠ was better", and why. `of_deal` follows the trick.
std::string mistake_in_words(const Decision& mistake, std::string_view of_deal);

// A line for each of the seat's few worst mistakes.
Texts costliest_in_words(std::span<const Review> deals, Seat seat);

// The totals of the match, and what they do to the costs.
std::string standing(const Review& review);

}  // namespace heartless::api::analysis
