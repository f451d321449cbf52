// Repeats one kind of work, so that an emulator can count its instructions, and prints a checksum.
//
//     work playouts|columns|policy|belief|search ROUNDS
#include <array>
#include <cstdio>
#include <map>
#include <numeric>
#include <string>

#include "batch/kernels.hpp"
#include "bot/bot.hpp"
#include "bot/determinizer.hpp"
#include "bot/weights.hpp"
#include "game/games.hpp"
#include "solver/solver.hpp"

namespace heartless {
namespace {

constexpr std::size_t rows = 64;

State after_some_cards(const Rules& rules, int seed, int cards) {
    Setup setup{{}, rules, random_deal(rules, seed, 0)};
    setup.dealer = rules.players - 1;
    State state(setup);
    for (int card = 0; card < cards; ++card) state.push(lowest(state.legal_moves()));
    return state;
}

// A round is 64 deals.
std::int64_t playouts(const Rules& rules, int rounds) {
    std::vector<std::int32_t> scores(rounds * rows * rules.players);
    chosen_kernels().play_deals(rules, {1, 0, rounds * rows}, scores.data());
    return std::reduce(scores.begin(), scores.end());
}

// A round is the legal mask and a random move for 64 rows.
std::int64_t columns(const Rules& rules, int rounds) {
    const ColumnKernels& kernels = *chosen_kernels().columns;
    const Cards hand = random_deal(rules, 1, 0).hands[0];
    std::array<std::uint8_t, rows * move_count> flags;
    std::int64_t sum = 0;
    for (int round = 0; round < rounds; ++round) {
        std::array<Cards, rows> sets;
        std::array<std::int64_t, rows> draws;
        sets.fill(hand);
        draws.fill(std::int64_t{round} << 26);
        kernels.to_moves(rules, sets);
        kernels.spread_moves(sets, flags.data());
        kernels.draw_moves(sets, draws.data());
        sum += draws[round % rows] + flags[round];
    }
    return sum;
}

// A round rates the legal cards of each of the first 48 positions of a deal, features included.
std::int64_t policy(const Rules& rules, int rounds) {
    const bot::Policy policy(rules, bot::fitted_weights().policy);
    std::int64_t sum = 0;
    for (int cards = 0; cards < 48; ++cards) {
        const State state = after_some_cards(rules, 1, cards);
        const View view(knowledge_of(state, state.turn()));
        const bot::RolloutState seen = policy.recall(view.sight());
        const Cards choices = policy.choices(seen);
        for (int round = 0; round < rounds; ++round) sum += policy.rate(seen, choices).values[0];
    }
    return sum;
}

// A round draws one deal by the belief, in the fifth trick.
std::int64_t belief(const Rules& rules, int rounds) {
    const State state = after_some_cards(rules, 1, 17);
    const View view(knowledge_of(state, state.turn()));
    const bot::Worths worths(rules);
    bot::Determinizer determinizer(view, worths, bot::fitted_weights().belief, bot::Others::equals);
    Random random(1, 0);
    std::int64_t sum = 0;
    for (int round = 0; round < rounds; ++round) sum += determinizer.draw(random)[0] % 1000;
    return sum;
}

// A round solves an ending of eight tricks.
std::int64_t search(const Rules& rules, int rounds) {
    std::int64_t nodes = 0;
    for (int round = 0; round < rounds; ++round) {
        const State state = after_some_cards(rules, round, 20);
        nodes += Solver(16, 1).solve(rules, state.position(), seat_bit(state.turn()), {}).nodes;
    }
    return nodes;
}

}  // namespace
}  // namespace heartless

int main(int argc, char** argv) {
    using namespace heartless;
    const std::map<std::string, std::int64_t (*)(const Rules&, int)> kinds{
        {"playouts", playouts}, {"columns", columns}, {"policy", policy},
        {"belief", belief},     {"search", search},
    };
    if (argc != 3 || !kinds.contains(argv[1])) return 2;
    const std::int64_t sum = kinds.at(argv[1])(make_rules("hearts"), std::stoi(argv[2]));
    std::puts(std::to_string(sum).c_str());
}
