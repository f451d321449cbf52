// heartless/claims.hpp.
#include "game/refusal.hpp"
#include "heartless/claims.hpp"
#include "solver/claims.hpp"
#include "solver/claims_from_view.hpp"

namespace heartless::api {

bool claim_within(State& state, Seat seat, const Limits& limits) {
    const heartless::Rules& rules = state.rules().core();
    check_seat(seat, rules.players, "claimer");
    if (state.phase() != Phase::play) throw why_no_claim(state.core(), seat);
    const auto attempt = judge_claim(rules, state.core().position(), seat, limits);
    if (!attempt) return false;
    Cards line;
    for (const Card card : attempt->line) line.push_back(rules.to_move(card));
    if (!attempt->succeeds) {
        throw BadClaim(words(seat_name(seat, rules.players),
                             " cannot claim the rest: it can lose a trick, and the scores still "
                             "depend on the play"),
                       line);
    }
    for (const Move card : line) state.push(card);
    return true;
}

void claim(State& state, Seat seat) { claim_within(state, seat, {}); }

bool can_claim(const View& view, const Limits& limits) {
    return heartless::can_claim(view.core(), limits);
}

bool is_decided(const View& view, const Limits& limits) {
    return heartless::is_decided(view.core(), limits);
}

}  // namespace heartless::api
