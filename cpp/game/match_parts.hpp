// What the library and its bindings need of a Match, besides heartless/match.hpp.
#pragma once

#include <cstddef>

#include "game/match.hpp"
#include "game/totals.hpp"
#include "heartless/match.hpp"

namespace heartless {

// They are all saved in one record.
inline constexpr std::size_t most_own_deals = 1000;

inline ScoreSheet sheet_of(const api::MatchStanding& standing) {
    return {as_scores(standing.totals).value_or(Scores{}), standing.deals, standing.target_reached};
}

// From "self" or "others". Null is no choice.
std::optional<Slam> read_slam_choice(const Value& choice);
IllegalMove not_a_slam_choice(const Value& choice);

void check_own_deal_count(std::size_t deals);

// The deal that has a record's hands and widow, under `rules`. A record with no hands is a log,
// whose plays tell them.
api::State read_own_deal(const api::Rules& rules, const Value& record);

// Just the keys `hands` and `widow`.
Value cards_of_record(const Value& record);

}  // namespace heartless
