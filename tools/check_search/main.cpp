// Holds the search to what it must agree with, on random positions of every game and option.
//
//     check_search brute   COUNT [SEED [GAME]]    small positions, against brute force
//     check_search cuts    COUNT [SEED [GAME]]    mid-sized ones, against the search with cuts off
//     check_search threads COUNT [SEED [GAME]]    larger ones, on several threads against one
//     check_search passes  COUNT [SEED [GAME]]    deals that share a table, against fresh solvers
//     check_search selfish COUNT [SEED [GAME]]    selfish play, against trying every card
#include <algorithm>
#include <array>
#include <cstdio>
#include <cstdlib>
#include <string_view>
#include <tuple>
#include <vector>

#include "check_search/brute_force.hpp"
#include "check_search/selfish.hpp"
#include "common/problems.hpp"
#include "game/scoring.hpp"
#include "solver/claims.hpp"
#include "solver/prover.hpp"
#include "solver/selfish/selfish.hpp"
#include "solver/solver.hpp"

namespace heartless::tools {
namespace {

// These searches are short, so no cut may wait for a long one.
constexpr Cuts every_cut{.nodes_before_one_suit = 0};

// One position, and all that can be asked of it.
struct Case {
    Rules rules;
    Position position;
    Seats side;
    Seat seat;
    Cards to_avoid;

    bool has_slams() const { return rules.has_capot || rules.slam != Slam::none; }
};

struct Answers {
    int value;
    bool slams;
    bool avoids;
    bool takes_the_rest;

    bool operator==(const Answers&) const = default;
};

// With about `cards` in all the hands together.
Case random_case(Random& random, std::string_view game, int cards) {
    const auto draw_rules = random.below(2) == 0 ? random_rules : random_league_rules;
    Rules rules = draw_rules(random, game, 7 * random.below(4));
    Position position = random_position(random, rules, cards / rules.players, random.below(3) != 0);
    for (int plays = random.below(2) * random.below(rules.players); plays > 0; --plays) {
        play(rules, position, random_card(random, legal_cards(rules, position)));
    }
    const Seat favourite = position.capot != no_seat ? position.capot : position.leader;
    const Seat seat = random.below(2) == 0 ? favourite : random.below(rules.players);
    Seats side = seat_bit(seat);
    if (random.below(5) == 0) side |= seat_bit(seat_after(seat, rules.players, 2));
    while (random.below(6) == 0) side |= seat_bit(random.below(rules.players));
    if (rules.partners == Partners::pooled || random.below(4) != 0) side |= rules.side_of(seat);
    if (rules.partners == Partners::pooled) side &= rules.side_of(seat);
    Cards to_avoid = 0;
    for (int size = 1 + random.below(3); size > 0; --size) {
        to_avoid |= bit(random_card(random, cards_in_hands(position) | position.widow));
    }
    return {std::move(rules), position, side, seat, to_avoid};
}

int value_by_brute_force(const Case& asked, const Position& position) {
    return brute_force(asked.rules, position, asked.side, [&](const Position& end) {
        return side_score(asked.rules, final_scores(asked.rules, end), asked.side);
    });
}

Answers answers_by_brute_force(const Case& asked) {
    const Rules& rules = asked.rules;
    const auto can_force = [&](const auto& goal) {
        const auto miss = [&](const Position& end) { return goal(end) ? 0 : 1; };
        return brute_force(rules, asked.position, rules.side_of(asked.seat), miss, 0, 1) == 0;
    };
    const auto slams = [&](const Position& end) {
        return rules.has_capot ? took_every_trick(rules, end, asked.seat)
                               : is_slam(rules, pile_of(rules, end, asked.seat));
    };
    const auto avoids = [&](const Position& end) {
        return (pile_of(rules, end, asked.seat) & asked.to_avoid) == 0;
    };
    const auto takes_the_rest = [&](const Position& end) {
        return (cards_in_hands(asked.position) & ~pile_of(rules, end, asked.seat)) == 0;
    };
    return {value_by_brute_force(asked, asked.position), asked.has_slams() && can_force(slams),
            can_force(avoids), can_force(takes_the_rest)};
}

Answers answers_of(Solver& solver, const Case& asked) {
    const Rules& rules = asked.rules;
    return {solver.solve(rules, asked.position, asked.side, {}).low,
            asked.has_slams() && solver.can_slam(rules, asked.position, asked.seat, {}) == true,
            solver.can_avoid(rules, asked.position, asked.seat, asked.to_avoid, {}) == true,
            solver.try_for_the_rest(rules, asked.position, asked.seat, {}).value().succeeds};
}

bool always_scores(const Rules& rules, const Position& position, const Scores& scores) {
    if (is_over(position)) return final_scores(rules, position) == scores;
    for (const Card card : Each(legal_cards(rules, position))) {
        if (!always_scores(rules, after(rules, position, card), scores)) return false;
    }
    return true;
}

// A claim is good exactly when it should be, and its line is legal and ends as it says.
bool claim_is_right(const Case& asked, bool takes_the_rest) {
    const Rules& rules = asked.rules;
    const Attempt claim = judge_claim(rules, asked.position, asked.seat, {}).value();
    Position end = asked.position;
    for (const Card card : claim.line) {
        if (!contains(legal_cards(rules, end), card)) return false;
        play(rules, end, card);
    }
    const Cards lost =
        cards_in_hands(asked.position) & ~cards_in_hands(end) & ~pile_of(rules, end, asked.seat);
    if (claim.succeeds ? !is_over(end) : lost == 0) return false;
    if (takes_the_rest) return claim.succeeds && lost == 0;
    while (!is_over(end)) play(rules, end, lowest(legal_cards(rules, end)));
    return claim.succeeds == always_scores(rules, asked.position, final_scores(rules, end));
}

// Every card of the line is legal and keeps the value, and the line ends the deal.
bool line_keeps_value(const Case& asked, const Solution& solution) {
    Position position = asked.position;
    for (const Card card : solution.line) {
        if (!contains(legal_cards(asked.rules, position), card)) return false;
        play(asked.rules, position, card);
        if (value_by_brute_force(asked, position) != solution.low) return false;
    }
    return is_over(position);
}

// Small positions are solved before the finer relaxed games are asked, so each is asked here. None
// may keep a budget under the value.
bool relaxed_games_are_sound(const Case& asked, int value) {
    if (count(asked.side) != 1) return true;
    Prover prover({.table = 1 << 20, .graph = 1 << 24}, nullptr, every_cut, fitted_networks());
    const Task task = score_task(asked.rules, asked.position, asked.side);
    prover.focus(asked.rules, asked.position, asked.side, task);
    const Limits none;
    Watch watch(none);
    return std::ranges::all_of(relaxation_levels, [&](RelaxationLevel level) {
        return prover.relaxed_bound(asked.position, task, value + 1, level, watch) >= value &&
               prover.relaxed_bound(asked.position, task, value - 1, level, watch) >= value;
    });
}

bool agrees_with_brute_force(Random& random, std::string_view game, Solver& solver) {
    const Case asked = random_case(random, game, 12 + random.below(7));
    for (const auto& [card, solution] :
         solver.solve_moves(asked.rules, asked.position, asked.side, {})) {
        if (!line_keeps_value(asked, solution)) return false;
    }
    const Answers answers = answers_by_brute_force(asked);
    return answers == answers_of(solver, asked) && relaxed_games_are_sound(asked, answers.value) &&
           claim_is_right(asked, answers.takes_the_rest);
}

// Against one cut switched off, and against nothing but the table and equivalent cards.
bool agrees_without_cuts(Random& random, std::string_view game, Solver& solver) {
    constexpr std::array switches{&Cuts::transposition_table,
                                  &Cuts::equivalent_cards,
                                  &Cuts::partitions,
                                  &Cuts::relaxed_game,
                                  &Cuts::freer_positions,
                                  &Cuts::graded_cards,
                                  &Cuts::one_suit,
                                  &Cuts::dominated_leads,
                                  &Cuts::safe_hand,
                                  &Cuts::no_exit,
                                  &Cuts::top_winners,
                                  &Cuts::stoppers};
    Cuts all_but_one = every_cut;
    all_but_one.*switches[random.below(switches.size())] = false;
    Cuts bare;
    for (const auto cut : std::span(switches).subspan(2)) bare.*cut = false;

    const Case asked =
        random_case(random, game, all_but_one.transposition_table ? 24 + random.below(9) : 24);
    Solver without_one(16, 1, all_but_one);
    Solver without_most(64, 1, bare);
    const Answers answers = answers_of(solver, asked);
    return answers == answers_of(without_one, asked) &&
           answers == answers_of(without_most, asked) &&
           relaxed_games_are_sound(asked, answers.value);
}

bool agrees_on_threads(Random& random, std::string_view game, Solver& solver) {
    std::vector<Case> cases;
    for (const int cards : {20, 28, 36}) cases.push_back(random_case(random, game, cards));
    std::vector<Problem> problems;
    for (const Case& asked : cases) problems.push_back({&asked.rules, asked.position, asked.side});

    Solver team(random.below(2) == 0 ? 1 : 64, 2 + random.below(3), every_cut);
    const std::vector<Solution> many = team.solve_many(problems, {});
    for (std::size_t index = 0; index < cases.size(); ++index) {
        const Answers answers = answers_of(solver, cases[index]);
        if (answers != answers_of(team, cases[index]) || answers.value != many[index].low)
            return false;
    }
    return true;
}

// Cards change hands again and again, as they do from one pass to the next.
bool agrees_from_deal_to_deal(Random& random, std::string_view game, Solver& solver) {
    const int cards = 12 + random.below(17);
    Case asked = random_case(random, game, cards);
    while (asked.position.trick_size != 0) asked = random_case(random, game, cards);
    const auto& [rules, position] = std::tie(asked.rules, asked.position);
    const Cards passable = position.hands[asked.seat] | (cards_in_hands(position) & random.next());
    for (int deal = 0; deal < 8; ++deal) {
        const Cards traded =
            bit(random_card(random, passable)) ^ bit(random_card(random, passable));
        for (Cards& hand : position.hands) hand ^= count(hand & traded) == 1 ? traded : 0;
        if (is_first_trick(position))
            position.leader = position.turn = opening_leader(rules, position.hands, 0);
        const int value = cards <= 16 ? value_by_brute_force(asked, position)
                                      : Solver(16, 1).value(rules, position, asked.side, {}).low;
        const Problem problem{&rules, position, asked.side};
        const int score = value + random.below(3);
        solver.turn_to(problem, passable);
        const Solution glance = solver.try_for_under(problem, score, Scrutiny::glance, {});
        const Solution full = solver.try_for_under(problem, score, Scrutiny::full, {});
        if (glance.high < value || full.low != value || (full.high != value && value < score))
            return false;
    }
    return true;
}

bool agrees_on_selfish_play(Random& random, std::string_view game, Solver& /*solver*/) {
    const int cards = 9 + random.below(14);
    Case asked = random_case(random, game, cards);
    while (asked.rules.partners != Partners::none) asked = random_case(random, game, cards);
    const auto& [rules, position] = std::tie(asked.rules, asked.position);
    Memo memo(rules, 16, cards);
    Memo* const if_long = cards > 14 ? &memo : nullptr;
    for (const auto& [card, scores] : solve_selfish_moves(rules, position, 1, {})) {
        if (scores != plain_selfish(rules, after(rules, position, card), if_long)) return false;
    }
    return solve_selfish(rules, position, 1, {}) == plain_selfish(rules, position, if_long);
}

int check(std::string_view kind, int count, std::uint64_t seed, std::string_view only) {
    const auto agrees = kind == "brute"     ? agrees_with_brute_force
                        : kind == "cuts"    ? agrees_without_cuts
                        : kind == "threads" ? agrees_on_threads
                        : kind == "passes"  ? agrees_from_deal_to_deal
                        : kind == "selfish" ? agrees_on_selfish_play
                                            : nullptr;
    std::vector<std::string_view> games = game_names();
    std::erase_if(games, [&](std::string_view game) { return !only.empty() && game != only; });
    if (agrees == nullptr || count <= 0 || games.empty()) {
        std::fputs("usage: check_search brute|cuts|threads|passes|selfish COUNT [SEED [GAME]]\n",
                   stderr);
        return 2;
    }
    Solver solver(64, 1, every_cut);  // One for all, since no call may disturb the next.
    int failed = 0;
    for (int index = 0; index < count; ++index) {
        Random random(seed, index);
        const std::string_view game = games[index % games.size()];
        if (agrees(random, game, solver)) continue;
        ++failed;
        std::printf("case %d, of %.*s, disagrees\n", index, static_cast<int>(game.size()),
                    game.data());
    }
    std::printf("%d passed, %d failed\n", count - failed, failed);
    return failed == 0 ? 0 : 1;
}

}  // namespace
}  // namespace heartless::tools

int main(int argc, char** argv) {
    const auto number = [&](int place) {
        return place < argc ? std::strtol(argv[place], nullptr, 10) : 0;
    };
    return heartless::tools::check(argc > 1 ? argv[1] : "", static_cast<int>(number(2)), number(3),
                                   argc > 4 ? argv[4] : "");
}
