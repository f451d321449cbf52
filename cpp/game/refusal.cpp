#include "game/refusal.hpp"

#include <algorithm>
#include <array>

#include "game/words.hpp"

namespace heartless {
namespace {

std::string why_not_held(const State& state, Move move, const std::string& who) {
    const auto among = [move](std::span<const Move> moves) {
        return std::ranges::find(moves, move) != moves.end();
    };
    if (!contains(state.rules().pack, state.rules().to_card(move))) {
        return "it is not in this game's pack";
    }
    if (among(state.plays())) return "it has been played";
    if (state.phase() == Phase::passing && among(state.passes())) return "it has been passed";
    return words("it is ", who, "'s turn, and ", who, " does not hold it");
}

// For a card that the seat holds.
std::string broken_rule(const State& state, const std::string& who) {
    constexpr std::array suit_names{"clubs", "diamonds", "hearts", "spades"};
    const Rules& rules = state.rules();
    const Position& position = state.position();
    const Cards hand = position.hands[position.turn];
    const std::string legal = move_names(state.legal_moves());
    const std::string holding = words(", and ", who, " holds ", legal);

    if (position.trick_size > 0) {
        const Suit led = suit_of(position.trick[0]);
        if ((hand & all_of(led)) == 0) {
            return "no penalty card may be discarded on the first trick" + holding;
        }
        return words("it must follow suit; ", suit_names[led], " were led", holding);
    }
    if (is_first_trick(position) && opening_club(rules, hand) != 0) {
        return rules.opening == Opening::lowest_club
                   ? "the opening lead must be the lowest club, " + legal
                   : "the opening lead must be a club" + holding;
    }
    return "hearts are not broken" + holding;
}

}  // namespace

std::string why_illegal(const State& state, Move move) {
    if (move >= move_count) return words("there is no move number ", move);
    if (state.phase() == Phase::over) {
        return words("cannot play ", move_name(move), ": the deal is over");
    }
    const Position& position = state.position();
    const std::string who = seat_name(position.turn, state.rules().players);
    if (is_bid(move)) {
        return words(
            who, " cannot bid: ",
            state.rules().capot_bids ? "the bidding is not open" : "this game has no bids");
    }
    if (state.phase() == Phase::bidding) {
        return words(who, " cannot play ", move_name(move), ": it must bid 'capot' or 'no-bid'");
    }
    const char* verb = position.trick_size == 0 ? "lead" : "play";
    if (state.phase() == Phase::passing) verb = "pass";
    const bool held = contains(position.hands[position.turn], state.rules().to_card(move));
    return words(who, " cannot ", verb, " ", move_name(move), ": ",
                 held ? broken_rule(state, who) : why_not_held(state, move, who));
}

}  // namespace heartless
