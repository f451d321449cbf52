// Seats and cards as error messages spell them.
#pragma once

#include <string>
#include <string_view>

#include "game/moves.hpp"
#include "game/seats.hpp"

namespace heartless {

inline constexpr std::string_view suit_letters = "CDHS";  // By Suit.
inline constexpr std::string_view rank_letters = "23456789TJQKA";

inline std::string word(int number) { return std::to_string(number); }
inline std::string word(std::string_view text) { return std::string(text); }

// Joins text and numbers.
template <typename... Parts>
std::string words(const Parts&... parts) {
    std::string text;
    ((text += word(parts)), ...);
    return text;
}

std::string seat_name(Seat seat, int players);  // "South", or "seat 2" unless four play.
std::string move_name(Move move);               // "Q♠", "the Joker".
std::string move_names(Moves moves);            // "2♣ 9♣".
std::string card_count(int cards);              // "1 card", "12 cards".

// Throws InvalidDeal unless `seat`, which plays the given role, is at the table.
void check_seat(Seat seat, int players, std::string_view role);

}  // namespace heartless
