#include "game/games.hpp"

#include <algorithm>
#include <utility>

#include "game/catalogue.hpp"
#include "game/scoring.hpp"
#include "game/words.hpp"
#include "heartless/errors.hpp"

namespace heartless {
namespace {

constexpr int most_value = 50;
constexpr int most_slam_value = 500;
constexpr int most_widow = 12;
constexpr int most_unpassable = 4;
constexpr int most_target = 1'000'000;
constexpr int most_length = 1'000'000;
constexpr int all_three_deducted = -4;

void require(bool holds, const std::string& reason) {
    if (!holds) throw InvalidRules(reason);
}

int within(int value, int least, int most, std::string_view what) {
    require(least <= value && value <= most,
            words(what, " must be from ", least, " to ", most, ", not ", value));
    return value;
}

Card card_in_pack(const Rules& rules, Move move, std::string_view option) {
    require(move < move_count, words(option, " names no card"));
    require(contains(rules.to_moves(rules.pack), move),
            words(option, " names ", move_name(move), ", which is not in this game's pack"));
    return rules.to_card(move);
}

Cards cards_in_pack(const Rules& rules, const std::vector<Move>& moves, std::string_view option) {
    Cards cards = 0;
    for (const Move move : moves) cards |= bit(card_in_pack(rules, move, option));
    return cards;
}

void replace_card(Rules& rules, Card old_card, Card new_card) {
    rules.pack ^= bit(old_card) | bit(new_card);
    rules.value[new_card] = std::exchange(rules.value[old_card], std::int8_t{0});
}

void set_pack(Rules& rules, const Options& options) {
    if (options.joker.value_or(rules.joker != 0)) {
        require(!has_short_pack(rules), "the Joker replaces 2♥, which a 32-card pack lacks");
        replace_card(rules, card_of(two, hearts), joker_card);
        rules.value[joker_card] = joker_value;
    }
    rules.joker = rules.pack & bit(joker_card);

    rules.ace_high = options.ace_high.value_or(rules.ace_high);
    if (!rules.ace_high) {
        require(has_short_pack(rules), "ace_high can be false only in a 32-card game");
        for (const Card card : Each(all_of(ace))) {
            replace_card(rules, card, card_of(slot, suit_of(card)));
        }
    }
}

// A card that leaves the pack takes its value and its part in the rules with it.
void leave_out(Rules& rules, const Options& options) {
    const Cards replaced = rules.joker != 0 ? bit(card_of(two, hearts)) : 0;
    if (options.left_out) {
        std::vector<Move> named = *options.left_out;
        if (replaced != 0) std::erase(named, rules.to_move(lowest(replaced)));
        rules.left_out = cards_in_pack(rules, named, "left_out");
    }
    rules.pack &= ~rules.left_out;
    for (const Card card : Each(rules.left_out)) rules.value[card] = 0;
    // Without the Joker that stood for it, it is 2♥ that the pack lacks.
    if ((rules.left_out & rules.joker) != 0) rules.left_out ^= rules.joker | replaced;
    rules.joker &= rules.pack;
    rules.bonus_card &= rules.pack;
    rules.all_three_card &= rules.pack;
    if (rules.all_three_card == 0) rules.all_three_points = 0;
}

void set_widow(Rules& rules, const Game& game, const Options& options) {
    if (!game.needs_widow && count(rules.pack) % rules.players == 0) rules.widow_size = 0;
    // Whoever asks for a widow gets one, even where the game leaves no card over.
    if (options.widow && rules.widow_size == 0) rules.widow_size = rules.players;
    rules.widow_size =
        within(options.widow_size.value_or(rules.widow_size), 0, most_widow, "widow_size");
    rules.widow = rules.widow_size == 0 ? WidowTrick::last : options.widow.value_or(rules.widow);

    const int dealt = count(rules.pack) - rules.widow_size;
    std::string cause = words("a widow of ", card_count(rules.widow_size));
    if (options.left_out)
        cause = rules.widow_size == 0 ? "left_out" : "left_out, with " + cause + ",";
    require(dealt >= rules.players,
            words(cause, " leaves too few cards for ", rules.players, " players"));
    require(dealt % rules.players == 0, words(cause, " leaves an uneven deal: ", dealt,
                                              " cards for ", rules.players, " players"));
    rules.hand_size = dealt / rules.players;
}

void set_value(Rules& rules, Card card, int value, std::string_view what) {
    rules.value[card] = static_cast<std::int8_t>(within(value, -most_value, most_value, what));
}

void set_values(Rules& rules, const Options& options) {
    if (options.queen) set_value(rules, queen_of_spades, *options.queen, "queen");
    require(rules.value[queen_of_spades] == 0 || contains(rules.pack, queen_of_spades),
            "queen gives a value to Q♠, which is not in this game's pack");

    if (options.bonus_card) {
        require(count(*options.bonus_card) <= 1, "bonus_card must be one card");
        rules.bonus_card =
            *options.bonus_card == 0
                ? 0
                : bit(card_in_pack(rules, lowest(*options.bonus_card), "bonus_card"));
    }
    require(!options.queen || rules.bonus_card != bit(queen_of_spades),
            "queen and bonus_card both give Q♠ a value");
    if (rules.bonus_card != 0) rules.value[lowest(rules.bonus_card)] = bonus_card_value;

    for (const auto& [move, value] : options.values) {
        const Card card = card_in_pack(rules, move, "values");
        set_value(rules, card, value, words("the value of ", move_name(move)));
    }
    for (const Card card : Each(rules.pack)) {
        if (rules.value[card] > 0) rules.penalties |= bit(card);
        if (rules.value[card] < 0) rules.rewards |= bit(card);
    }
    rules.penalty_sum = points_of(rules, rules.penalties);
    rules.bonus_card &= rules.rewards;
    rules.no_trick_bonus =
        within(options.no_trick_bonus.value_or(0), 0, most_value, "no_trick_bonus");
}

void set_slams(Rules& rules, const Options& options) {
    rules.slam = options.slam.value_or(rules.slam);
    if (rules.slam != Slam::none) {
        require(!has_short_pack(rules), "a 32-card game has no slam");
        require(rules.penalties != 0,
                words("a slam needs a penalty card, and these ",
                      options.left_out ? "options" : "values", " leave none: set slam to 'none'"));
    }
    rules.slam_choice = rules.slam == Slam::none ? SlamChoice::fixed
                                                 : options.slam_choice.value_or(rules.slam_choice);
    rules.sun = options.sun.value_or(false);
    require(!rules.sun || rules.slam != Slam::none,
            "the sun doubles a slam, and these rules have none");

    require(!options.grand_slam.value_or(false) || rules.bonus_card != 0,
            "grand_slam needs a bonus_card that is worth less than zero");
    rules.grand_slam = options.grand_slam.value_or(rules.grand_slam) && rules.bonus_card != 0;
}

// Heavy cards can make the usual worth more than may be chosen, and it can still be stated.
int slam_worth(int chosen, int usual, std::string_view option) {
    return chosen == usual ? usual : within(chosen, 1, most_slam_value, option);
}

void set_slam_values(Rules& rules, const Options& options) {
    if (rules.slam != Slam::none) rules.slam_value = rules.penalty_sum;
    if (options.slam_value) {
        require(rules.slam != Slam::none,
                "slam_value is a slam's worth, and these rules have none");
        rules.slam_value = slam_worth(*options.slam_value, rules.slam_value, "slam_value");
    }
    if (rules.sun) rules.sun_value = 2 * rules.slam_value;
    if (options.sun_value) {
        require(rules.sun, "sun_value is the sun's worth, and needs the option sun");
        rules.sun_value = slam_worth(*options.sun_value, rules.sun_value, "sun_value");
    }
}

void set_capot(Rules& rules, const Options& options) {
    rules.capot_bids = options.capot_bids.value_or(rules.capot_bids);
    rules.count_after_capot = options.count_after_capot.value_or(false);
    require(rules.has_capot || !(rules.capot_bids || rules.count_after_capot),
            "capot belongs to the two Polignac games only");
    require(rules.capot_bids || !rules.count_after_capot, "count_after_capot needs capot_bids");
}

void set_all_three(Rules& rules, const Options& options) {
    rules.all_three = options.all_three.value_or(AllThree::add);
    if (rules.all_three == AllThree::add) return;
    require(rules.first_trick_points != 0, "all_three belongs to Slobberhannes only");
    require(rules.all_three_card != 0, "all_three needs Q♣, which is left out");
    rules.all_three_points = all_three_deducted - rules.first_trick_points -
                             rules.last_trick_points - points_of(rules, rules.all_three_card);
}

void set_partners(Rules& rules, const Options& options) {
    rules.partners = options.partners.value_or(Partners::none);
    if (rules.partners == Partners::none) return;
    require(!has_short_pack(rules), "a 32-card game has no partners");
    require(rules.players == 4, words("partners need 4 players, not ", rules.players));
}

void set_play(Rules& rules, const Options& options) {
    rules.opening = options.opening.value_or(rules.opening);
    rules.first_trick_penalties =
        options.first_trick_penalties.value_or(rules.first_trick_penalties);
    rules.breaking = options.breaking.value_or(rules.breaking);
    rules.queen_forced = options.queen_forced.value_or(rules.queen_forced);

    // A Q♠ that is no penalty card is a spade like any other.
    const Cards penalty_queen = rules.penalties & bit(queen_of_spades);
    rules.breakers = rules.pack & all_of(hearts);
    if (rules.breaking == Breaking::hearts_or_queen) rules.breakers |= penalty_queen;
    rules.spared_queen = rules.queen_forced ? 0 : penalty_queen;
}

void set_unpassable(Rules& rules, const Options& options) {
    rules.unpassable =
        cards_in_pack(rules, options.unpassable.value_or(std::vector<Move>()), "unpassable");
    require(count(rules.unpassable) <= most_unpassable,
            words("unpassable may name at most ", most_unpassable, " cards, not ",
                  count(rules.unpassable)));
}

void set_match(Rules& rules, const Options& options) {
    rules.passing = options.passing.value_or(rules.passing);
    require(!rules.passing.empty(), "passing needs at least one pass; 'none' is one");
    require(std::ssize(rules.passing) <= most_passes,
            words("passing may list at most ", most_passes, " passes, which then repeat"));
    for (Pass& pass : rules.passing) pass = checked_pass(rules, pass);
    rules.target = within(options.target.value_or(rules.target), 1, most_target, "target");
    if (options.length) rules.length = within(*options.length, 1, most_length, "length");
    rules.reset_to = options.reset_to
                         ? within(*options.reset_to, -most_target, rules.target - 1, "reset_to")
                         : rules.target;
}

}  // namespace

std::vector<std::string_view> game_names() {
    std::vector<std::string_view> names;
    for (const Game& game : catalogue()) names.push_back(game.name);
    return names;
}

Rules make_rules(std::string_view game, const Options& options) {
    const auto games = catalogue();
    const auto found = std::ranges::find(games, game, &Game::name);
    require(found != games.end(), words("there is no game called '", game, "'"));

    Rules rules =
        found->draft(within(options.players.value_or(found->default_players), min_players,
                            found->most_players, words("the number of players in ", game)));
    set_pack(rules, options);
    leave_out(rules, options);
    set_widow(rules, *found, options);
    set_values(rules, options);
    set_slams(rules, options);
    set_slam_values(rules, options);
    set_capot(rules, options);
    set_all_three(rules, options);
    set_partners(rules, options);
    set_play(rules, options);
    set_unpassable(rules, options);
    set_match(rules, options);
    return rules;
}

}  // namespace heartless
