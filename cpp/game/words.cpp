#include "game/words.hpp"

#include <array>

#include "heartless/errors.hpp"

namespace heartless {

std::string seat_name(Seat seat, int players) {
    constexpr std::array compass{"North", "East", "South", "West"};
    return players == 4 ? compass.at(seat) : words("seat ", seat);
}

std::string move_name(Move move) {
    constexpr std::array symbols{"♣", "♦", "♥", "♠"};
    constexpr std::string_view ranks = "23456789TJQKA";
    if (move == joker_move) return "the Joker";
    if (move == no_bid) return "no bid";
    if (move == capot_bid) return "capot";
    return words(ranks.substr(move % suit_size, 1), symbols.at(move / suit_size));
}

std::string move_names(Moves moves) {
    std::string text;
    for (const Move move : Each(moves)) text += words(text.empty() ? "" : " ", move_name(move));
    return text;
}

std::string card_count(int cards) { return words(cards, cards == 1 ? " card" : " cards"); }

void check_seat(Seat seat, int players, std::string_view role) {
    if (seat < 0 || seat >= players) {
        throw InvalidDeal(
            words("the ", role, " must be a seat from 0 to ", players - 1, ", not ", seat));
    }
}

}  // namespace heartless
