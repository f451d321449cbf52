// Cards, passes and phases as records name them.
#include <algorithm>
#include <array>

#include "game/api.hpp"
#include "game/fields.hpp"
#include "game/text.hpp"

namespace heartless::api {
namespace {

constexpr std::array<std::string_view, 5> direction_names{"left", "right", "across", "each",
                                                          "none"};
constexpr std::array directions{Direction::left, Direction::right, Direction::across,
                                Direction::each, Direction::none};

std::optional<Move> card_named(char rank, char suit) {
    if (rank == 'X' && suit == 'H') return joker_move;
    const std::size_t in_suit = rank_letters.find(rank);
    const std::size_t in_pack = suit_letters.find(suit);
    if (std::max(in_suit, in_pack) == std::string_view::npos) return std::nullopt;
    return static_cast<Move>(in_pack * suit_size + in_suit);
}

Cards dotted_cards(std::string_view hand) {
    if (std::ranges::count(hand, '.') != suit_count - 1) {
        throw Error(words("cannot read ", shown(hand), " as spades.hearts.diamonds.clubs"));
    }
    Cards cards;
    auto suit = suit_letters.rbegin();
    for (const char rank : hand) {
        if (rank == '.') {
            ++suit;
        } else if (const auto card = card_named(rank, *suit)) {
            cards.push_back(*card);
        } else {
            throw Error(
                words(shown(hand), " has more than ranks and dots: write it as in AQ2.T93..KJ"),
                "not-a-card");
        }
    }
    return cards;
}

}  // namespace

Moves moves_of(const Cards& cards) {
    Moves moves = 0;
    for (const Move card : cards) {
        if (is_bid(card)) throw InvalidDeal(name_of(card) + " is a bid, not a card");
        if (contains(moves, card)) throw InvalidDeal(name_of(card) + " is there twice");
        moves |= bit(card);
    }
    return moves;
}

Cards listed(Moves moves) {
    Cards cards;
    cards.reserve(count(moves));
    for (const Move move : Each(moves)) cards.push_back(move);
    return cards;
}

std::string name_of(Move move) {
    if (move >= move_count)
        throw InvalidDeal(words("there is no move number ", move), "not-a-card");
    if (is_bid(move)) return move == no_bid ? "no-bid" : "capot";
    if (move == joker_move) return "XH";
    return {rank_letters[move % suit_size], suit_letters[move / suit_size]};
}

std::string names_of(const Cards& cards) {
    std::string names;
    for (const Move card : cards) names += words(names.empty() ? "" : " ", name_of(card));
    return names;
}

Move move_named(std::string_view name) {
    if (const auto card = name.size() == 2 ? card_named(name[0], name[1]) : std::nullopt)
        return *card;
    for (const Move bid : {no_bid, capot_bid}) {
        if (name == name_of(bid)) return bid;
    }
    throw Error(shown(name) + " is not a card: write a rank and a suit, as in QS or TH",
                "not-a-card");
}

Cards cards_named(std::string_view names) {
    if (names.find('.') != std::string_view::npos) return dotted_cards(names);
    Cards cards;
    for (const std::string_view name : split(names, " ")) cards.push_back(move_named(name));
    return cards;
}

std::string dotted(const Cards& cards, bool ace_high) {
    const Moves held = moves_of(cards);
    std::string hand;
    for (const char suit : std::string_view("SHDC")) {
        for (const char rank : std::string_view(ace_high ? "AKQJXT98765432" : "KQJXAT98765432")) {
            if (const auto card = card_named(rank, suit); card && contains(held, *card))
                hand += rank;
        }
        if (suit != 'C') hand += '.';
    }
    return hand;
}

std::string name_of(Pass pass) {
    const auto place = std::ranges::find(directions, pass.direction) - directions.begin();
    const std::string_view direction = direction_names.at(place);
    return pass.size == 0 ? words(direction) : words(pass.size, " ", direction);
}

Pass pass_named(std::string_view name) { return read_pass(name); }

std::string_view name_of(Phase phase) {
    constexpr std::array<std::string_view, 4> names{"passing", "bidding", "play", "over"};
    return names.at(static_cast<std::size_t>(phase));
}

Pass read_pass(const Value& value) {
    const auto direction = [](const Value& name) {
        return directions[read_choice(name, direction_names, "a pass, after any count,")];
    };
    const auto* text = value.as<std::string>();
    const std::string name = text == nullptr ? "" : plain(*text);
    const std::size_t digits = name.find_first_not_of("0123456789");
    const bool has_count = (digits == 1 || digits == 2) && name[0] != '0' && name[digits] == ' ';
    if (!has_count) return {direction(value), 0};
    return {direction(plain(name.substr(digits))), std::stoi(name)};
}

}  // namespace heartless::api
