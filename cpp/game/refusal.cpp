#include "game/refusal.hpp"

#include <algorithm>
#include <array>

#include "game/words.hpp"

namespace heartless {
namespace {

struct Reason {
    const char* code;
    std::string text;
};

// A seat may be shown this, so it tells nothing of what the others hold or have passed.
Reason why_not_held(const State& state, Seat seat, Move move, const std::string& who) {
    const Card card = state.rules().to_card(move);
    if (!contains(state.rules().pack, card)) {
        return {"not-in-pack", "it is not in this game's pack"};
    }
    if (std::ranges::count(state.plays(), move) != 0) {
        return {"already-played", "it has been played"};
    }
    if (state.phase() != Phase::passing) {
        return {"not-in-hand", words("it is ", who, "'s turn, and ", who, " does not hold it")};
    }
    if (contains(state.setup().deal.hands[seat], card)) {
        return {"already-passed", "it has been passed"};
    }
    return {"not-in-hand", words(who, " does not hold it")};
}

IllegalMove nothing_to_pass(const State& state, const std::string& who) {
    if (state.phase() == Phase::passing) {
        return {words(who, " has no more cards to pass"), "nothing-to-pass"};
    }
    const char* why =
        state.setup().planned_passes.empty() ? "this deal has no pass" : "the passing is over";
    return {words(who, " cannot pass: ", why), "passing-not-open"};
}

// For a card that the seat holds.
Reason broken_rule(const State& state, const std::string& who) {
    constexpr std::array suit_names{"clubs", "diamonds", "hearts", "spades"};
    const Rules& rules = state.rules();
    const Position& position = state.position();
    const Cards hand = position.hands[position.turn];
    const std::string legal = move_names(state.legal_moves());
    const std::string holding = words(", and ", who, " holds ", legal);

    if (position.trick_size > 0) {
        const Suit led = suit_of(position.trick[0]);
        if ((hand & all_of(led)) == 0) {
            return {"penalty-on-first-trick",
                    "no penalty card may be discarded on the first trick" + holding};
        }
        return {"must-follow-suit",
                words("it must follow suit; ", suit_names[led], " were led", holding)};
    }
    if (!is_first_trick(position) || opening_club(rules, hand) == 0) {
        return {"hearts-not-broken", "hearts are not broken" + holding};
    }
    if (rules.opening == Opening::lowest_club) {
        return {"must-lead-lowest-club", "the opening lead must be the lowest club, " + legal};
    }
    return {"must-lead-club", "the opening lead must be a club" + holding};
}

Reason reason_against(const State& state, Move move) {
    if (move >= move_count) return {"not-a-card", words("there is no move number ", move)};
    if (state.phase() == Phase::over)
        return {"deal-over", words("cannot play ", move_name(move), ": the deal is over")};
    const Position& position = state.position();
    const std::string who = seat_name(position.turn, state.rules().players);
    if (is_bid(move)) {
        const char* why =
            state.rules().capot_bids ? "the bidding is not open" : "this game has no bids";
        return {"bidding-not-open", words(who, " cannot bid: ", why)};
    }
    if (state.phase() == Phase::bidding) {
        return {"must-bid",
                words(who, " cannot play ", move_name(move), ": it must bid 'capot' or 'no-bid'")};
    }
    const char* verb = position.trick_size == 0 ? "lead" : "play";
    const bool held = contains(position.hands[position.turn], state.rules().to_card(move));
    const Reason reason =
        held ? broken_rule(state, who) : why_not_held(state, position.turn, move, who);
    return {reason.code, words(who, " cannot ", verb, " ", move_name(move), ": ", reason.text)};
}

}  // namespace

IllegalMove why_illegal(const State& state, Move move) {
    if (state.phase() == Phase::passing && move < no_bid)
        return why_not_passed(state, state.turn(), move);
    const Reason reason = reason_against(state, move);
    return IllegalMove{reason.text, reason.code};
}

IllegalMove why_not_passed(const State& state, Seat seat, Move move) {
    const std::string who = seat_name(seat, state.rules().players);
    if (state.owed(seat) == 0) return nothing_to_pass(state, who);
    if (move >= no_bid) return {words(who, " can pass only cards"), "not-a-card"};
    if (contains(state.position().hands[seat], state.rules().to_card(move))) {
        return why_unpassable(state.rules(), seat, move);
    }
    const Reason reason = why_not_held(state, seat, move, who);
    return {words(who, " cannot pass ", move_name(move), ": ", reason.text), reason.code};
}

IllegalMove why_unpassable(const Rules& rules, Seat seat, Move move) {
    return {
        words(seat_name(seat, rules.players), " cannot pass ", move_name(move),
              ": these rules make ", move_names(rules.to_moves(rules.unpassable)), " unpassable"),
        "unpassable"};
}

IllegalMove why_not_a_whole_pass(const State& state, Seat seat, int size) {
    const std::string who = seat_name(seat, state.rules().players);
    if (state.owed(seat) == 0) return nothing_to_pass(state, who);
    return {words(who, " must pass ", card_count(state.owed(seat)), ", not ", size),
            "wrong-pass-size"};
}

IllegalMove why_no_claim(const State& state, Seat seat) {
    const std::string opening = words(seat_name(seat, state.rules().players), " cannot claim: ");
    return state.phase() == Phase::over
               ? IllegalMove(opening + "the deal is over", "deal-over")
               : IllegalMove(opening + "the play has not begun", "not-in-play");
}

}  // namespace heartless
