// The rules of a match: how the totals grow, when it ends, and who wins.
#pragma once

#include <algorithm>
#include <limits>
#include <optional>

#include "game/scoring.hpp"

namespace heartless {

// Where a match stands between two deals.
struct ScoreSheet {
    Scores totals{};
    int deals = 0;                // That have been scored.
    bool target_reached = false;  // It stays so while a tie is played off.
};

constexpr ScoreSheet opening_sheet(const Rules& rules, const Scores& totals) {
    return {totals, 0, std::ranges::max(totals) >= rules.target};
}

constexpr ScoreSheet after_deal(const Rules& rules, ScoreSheet sheet, const Scores& scores) {
    for (Seat seat = 0; seat < rules.players; ++seat) {
        int& total = sheet.totals[seat] += scores[seat];
        // Without the option, `reset_to` is the target itself.
        if (total == rules.target) total = rules.reset_to;
        sheet.target_reached |= total >= rules.target;
    }
    ++sheet.deals;
    return sheet;
}

// With the next one. Only a match of fixed length has such a number.
constexpr std::optional<int> deals_left(const Rules& rules, const ScoreSheet& sheet) {
    return rules.length == 0 ? std::nullopt : std::optional(rules.length - sheet.deals);
}

// The seats with the lowest total, or the pairs with the lowest sum.
constexpr Seats seats_ahead(const Rules& rules, const Scores& totals) {
    int least = std::numeric_limits<int>::max();
    Seats ahead = 0;
    for (Seat seat = 0; seat < rules.players; ++seat) {
        const int total = side_score(rules, totals, rules.side_of(seat));
        if (total < least) ahead = 0;
        least = std::min(least, total);
        if (total == least) ahead |= seat_bit(seat);
    }
    return ahead;
}

constexpr bool is_over(const Rules& rules, const ScoreSheet& sheet) {
    if (rules.length != 0) return sheet.deals >= rules.length;
    if (!sheet.target_reached || rules.target_loses) return sheet.target_reached;
    const Seats ahead = seats_ahead(rules, sheet.totals);
    return ahead == rules.side_of(lowest(ahead));
}

// Of a match that is over. Where reaching the target loses, there may be none.
constexpr Seats winners_of(const Rules& rules, const ScoreSheet& sheet) {
    if (rules.length != 0 || !rules.target_loses) return seats_ahead(rules, sheet.totals);
    Seats winners = 0;
    for (Seat seat = 0; seat < rules.players; ++seat) {
        if (sheet.totals[seat] < rules.target) winners |= seat_bit(seat);
    }
    return winners;
}

// How a slam in the finished deal is scored, unless its maker may choose and does.
constexpr Slam way_to_score(const Rules& rules, const ScoreSheet& sheet, const Position& end) {
    const Seat maker = slam_maker(rules, end);
    if (maker == no_seat || rules.slam_choice != SlamChoice::unless_losing) return rules.slam;
    const ScoreSheet next = after_deal(rules, sheet, slam_scores(rules, end, maker, Slam::others));
    const bool loses = is_over(rules, next) && !has_seat(winners_of(rules, next), maker);
    return loses ? Slam::self : Slam::others;
}

// The sheet with the finished deal on it, where nobody chooses how a slam is scored.
constexpr ScoreSheet after_deal(const Rules& rules, const ScoreSheet& sheet, const Position& end) {
    const Seat maker = slam_maker(rules, end);
    if (maker == no_seat) return after_deal(rules, sheet, final_scores(rules, end));
    return after_deal(rules, sheet,
                      slam_scores(rules, end, maker, way_to_score(rules, sheet, end)));
}

}  // namespace heartless
