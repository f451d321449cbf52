// Finishing a deal whose outcome is no longer in doubt. Link heartless::solver.
#pragma once

#include "heartless/limits.hpp"
#include "heartless/view.hpp"

namespace heartless::api {

// Plays the deal out, if `seat` can win every trick left, or no play can change the scores. Any
// other claim throws BadClaim, and changes nothing. It is a Claimer, for records with `claimed_by`.
//
// This looks at every hand: where they are hidden, ask `can_claim` first.
void claim(State& state, Seat seat);

// The same, but false if `limits` cut it short, which changes nothing either.
bool claim_within(State& state, Seat seat, const Limits& limits);

// Whether the seat's claim is good in every deal that fits its view, and whether in each of those
// every legal way to finish gives the same scores. Both are false outside the play, where the proof
// would cost too much, or if `limits` cut it short. Otherwise they depend on the view alone.
bool can_claim(const View& view, const Limits& limits = {});
bool is_decided(const View& view, const Limits& limits = {});

}  // namespace heartless::api
