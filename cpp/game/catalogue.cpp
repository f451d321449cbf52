#include "game/catalogue.hpp"

#include <algorithm>
#include <array>
#include <initializer_list>

namespace heartless {
namespace {

constexpr Cards ranks_from(Rank lowest_rank) {
    return (all_of(ace) * 2 - all_of(lowest_rank)) & ~all_of(slot);
}

constexpr Cards full_pack = ranks_from(two);
constexpr Cards short_pack = ranks_from(seven);

// As many of `spares` as must leave the full pack for an even deal.
Cards spare_cards(int players, std::initializer_list<Card> spares) {
    Cards cards = 0;
    for (const Card spare : spares) {
        if (count(full_pack ^ cards) % players != 0) cards |= bit(spare);
    }
    return cards;
}

void set_values(Rules& rules, Cards cards, std::int8_t value) {
    for (const Card card : Each(cards)) rules.value[card] = value;
}

std::vector<Pass> usual_cycle(int players) {
    using enum Direction;
    if (players == 4) return {{left}, {right}, {across}, {none}};
    return {{left}, {right}, {none}};
}

// What all the 52-card games share.
Rules hearts_and_queen(int players) {
    Rules rules;
    rules.players = players;
    rules.pack = full_pack;
    set_values(rules, full_pack & all_of(hearts), 1);
    rules.value[queen_of_spades] = 13;
    rules.target = 100;
    return rules;
}

// What `hearts` and `basic` share.
Rules with_slams(int players, Slam slam) {
    Rules rules = hearts_and_queen(players);
    rules.opening = Opening::lowest_club;
    rules.first_trick_penalties = false;
    rules.breaking = Breaking::hearts;
    rules.slam = slam;
    rules.passing = usual_cycle(players);
    rules.usual_pass_size = players < 5 ? 3 : 2;
    return rules;
}

Rules american(int players) {
    Rules rules = with_slams(players, Slam::others);
    rules.left_out = spare_cards(players, {card_of(two, diamonds), card_of(two, clubs),
                                           card_of(three, diamonds), card_of(three, clubs)});
    rules.queen_forced = true;
    return rules;
}

Rules basic(int players) {
    using enum Direction;
    Rules rules = with_slams(players, Slam::self);
    rules.widow_size = count(full_pack) % players;
    rules.slam_choice = SlamChoice::maker;
    if (players == 3) {
        rules.passing = {{left}, {right}, {each}, {none}};
        rules.usual_pass_size = 4;
    }
    return rules;
}

Rules joker(int players) {
    Rules rules = basic(players);
    rules.joker = bit(joker_card);
    return rules;
}

Rules omnibus(int players) {
    Rules rules = basic(players);
    rules.bonus_card = bit(card_of(jack, diamonds));
    rules.grand_slam = true;
    return rules;
}

Rules pink_lady(int players) {
    Rules rules = basic(players);
    rules.value[card_of(queen, hearts)] = 13;
    return rules;
}

Rules spot(int players) {
    Rules rules = basic(players);
    for (const Card card : Each(full_pack & all_of(hearts))) {
        rules.value[card] = static_cast<std::int8_t>(std::min(rank_of(card) + 2, 10));
    }
    rules.value[card_of(ace, hearts)] = 11;
    rules.value[queen_of_spades] = 0;
    rules.target = 500;
    return rules;
}

Rules widow(int players) {
    Rules rules = basic(players);
    if (players <= 4) rules.widow_size = 4;
    return rules;
}

Rules heartsette(int players) {
    Rules rules = basic(players);
    rules.widow = WidowTrick::first;
    if (players <= 4) {
        rules.left_out = bit(card_of(two, spades));
        rules.widow_size = 3;
    }
    return rules;
}

Rules black_maria(int players) {
    Rules rules = hearts_and_queen(players);
    rules.left_out = spare_cards(players, {card_of(two, clubs), card_of(two, diamonds),
                                           card_of(three, clubs), card_of(three, diamonds)});
    rules.value[card_of(king, spades)] = 10;
    rules.value[card_of(ace, spades)] = 7;
    rules.passing = {{Direction::right}};
    rules.usual_pass_size = 3;
    return rules;
}

// What all the 32-card games share.
Rules short_game(int players) {
    Rules rules;
    rules.players = players;
    rules.pack = short_pack;
    if (players != 4) rules.left_out = bit(card_of(seven, spades)) | bit(card_of(seven, clubs));
    rules.ace_high = false;
    rules.passing = {{Direction::none}};
    rules.usual_pass_size = 2;
    rules.target = 10;
    rules.target_loses = true;
    return rules;
}

Rules polignac_on(Rank rank, int players) {
    Rules rules = short_game(players);
    set_values(rules, all_of(rank), 1);
    rules.value[card_of(rank, spades)] = 2;
    rules.has_capot = rules.capot_bids = true;
    return rules;
}

Rules polignac(int players) { return polignac_on(jack, players); }

Rules polignac_queens(int players) {
    Rules rules = polignac_on(queen, players);
    rules.ace_high = true;
    return rules;
}

Rules slobberhannes(int players) {
    Rules rules = short_game(players);
    rules.all_three_card = bit(card_of(queen, clubs));
    set_values(rules, rules.all_three_card, 1);
    rules.first_trick_points = rules.last_trick_points = rules.all_three_points = 1;
    return rules;
}

constexpr std::array all_games{
    Game{"hearts", 4, 7, american},
    Game{"basic", 4, 7, basic},
    Game{"joker", 4, 7, joker},
    Game{"omnibus", 4, 7, omnibus},
    Game{"pink-lady", 4, 7, pink_lady},
    Game{"spot", 4, 7, spot},
    Game{"widow", 4, 7, widow, true},
    Game{"heartsette", 4, 7, heartsette, true},
    Game{"black-maria", 3, 7, black_maria},
    Game{"polignac", 4, 6, polignac},
    Game{"polignac-queens", 4, 6, polignac_queens},
    Game{"slobberhannes", 4, 6, slobberhannes},
};

}  // namespace

std::span<const Game> catalogue() { return all_games; }

}  // namespace heartless
