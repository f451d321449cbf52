// Deals that were played elsewhere: the hands that a log implies, and the rules that it followed.
#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "game/moves.hpp"
#include "heartless/state.hpp"

namespace heartless {

// The rules for each number of players that would play all of `plays`, the usual one first. If
// there is none, those that would with another `left_out`, or else just the usual one.
std::vector<api::Rules> tables_for(const Value& game, const Value& options,
                                   const api::Cards& plays);

// What each seat held at the first lead, which is what it played.
std::vector<Moves> hands_of_log(const api::Rules& rules, api::Seat leader, const api::Cards& plays);

// The hands as dealt, from those at the first lead.
std::vector<Moves> before_passing(const std::vector<Moves>& hands,
                                  const std::vector<api::PassedCards>& passes);

// Calls `replay(rules)`. If that throws, the error names the fewest options that would let it pass.
void naming_the_option(const api::Rules& rules,
                       const std::function<void(const api::Rules&)>& replay);

// The same, for a replay that makes something.
template <typename Replay>
auto replayed_under(const api::Rules& rules, const Replay& replay) {
    std::optional<decltype(replay(rules))> made;
    naming_the_option(rules, [&](const api::Rules& tried) { made.emplace(replay(tried)); });
    return *made;  // NOLINT(bugprone-unchecked-optional-access): it was made, or that threw.
}

// For a reader that must tell what some cards are. Whether some game, at some table, is over once
// they are played; and whether they are the whole play of a deal, with every suit followed.
bool is_whole_deal(const api::Cards& cards);
bool could_be_played(const api::Cards& cards, int players);

}  // namespace heartless
