// Solves an ending, plays out random deals, and has four bots play a deal.
#include <heartless/bot.hpp>
#include <heartless/playouts.hpp>
#include <heartless/solver.hpp>
#include <iostream>
#include <numeric>

namespace hl = heartless::api;

namespace {

void solve_an_ending() {
    const std::vector hands{hl::cards_named("KS 7S 9H KD"), hl::cards_named("5S TH 7H 5H"),
                            hl::cards_named("AS 2S JH 3C"), hl::cards_named("QS 4S KH 8H")};
    hl::State state = hl::State::ending(hl::Rules("hearts"), hands, {.leader = 3});
    hl::Solver solver;
    for (const auto& [card, solution] : solver.solve_moves(state)) {
        std::cout << hl::name_of(card) << " holds West to " << solution.high << '\n';
    }
    try {
        state.push(hl::move_named("AS"));
    } catch (const hl::IllegalMove& error) {
        std::cout << "AS is refused: " << error.code << '\n';
    }
}

void play_out_deals() {
    const auto scores = hl::playouts(hl::Rules("hearts"), 100'000, 7);
    std::cout << "Random deals: " << std::reduce(scores.begin(), scores.end()) << " points\n";
}

void watch_bots() {
    hl::Options options;
    options.queen = 5;
    const hl::Rules rules("omnibus", options);
    hl::State state = hl::State::random(rules, 7, 0, {.passing = {hl::Direction::left}});
    const hl::Bot bot(hl::Level::normal, 1);
    while (!state.is_over()) state.push(bot.choose(state));
    std::cout << "Four bots score";
    for (const int score : state.scores()) std::cout << ' ' << score;
    std::cout << '\n';
}

}  // namespace

int main() {
    try {
        solve_an_ending();
        play_out_deals();
        watch_bots();
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
}
