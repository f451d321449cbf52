// Why a move is illegal, or a deal cannot be.
#pragma once

#include "game/state.hpp"
#include "game/words.hpp"
#include "heartless/errors.hpp"

namespace heartless {

// The error that names the rule that `move`, which is not among the legal moves, would break.
IllegalMove why_illegal(const State& state, Move move);

// Likewise for a card that `seat` cannot pass, and for a pass of the wrong `size`.
IllegalMove why_not_passed(const State& state, Seat seat, Move move);
IllegalMove why_not_a_whole_pass(const State& state, Seat seat, int size);

// For a card that no seat may pass.
IllegalMove why_unpassable(const Rules& rules, Seat seat, Move move);

// For a state that is not in play.
IllegalMove why_no_claim(const State& state, Seat seat);

template <typename... Parts>
[[noreturn]] void refuse_deal(const Parts&... reason) {
    throw InvalidDeal(words(reason...));
}

inline std::string card_names(const Rules& rules, Cards cards) {
    return move_names(rules.to_moves(cards));
}

// For the end of a message about cards that the pack lacks: the option that would put them in.
inline std::string_view if_left_out(const Rules& rules, Moves strays) {
    const bool is_left_out = (strays & rules.to_moves(rules.left_out)) != 0;
    return is_left_out ? ". If your game leaves out other cards, name them in the option left_out"
                       : "";
}

inline void check_in_pack(const Rules& rules, Cards cards) {
    if (const Cards strays = cards & ~rules.pack; strays != 0) {
        refuse_deal("this game's pack of ", count(rules.pack), " cards lacks ",
                    card_names(rules, strays), if_left_out(rules, rules.to_moves(strays)));
    }
}

}  // namespace heartless
