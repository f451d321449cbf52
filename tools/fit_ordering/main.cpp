// Fits the move-ordering network on deals of its own, and prints cpp/solver/ordering/weights.inc.
//
//     fit_ordering [SAMPLES_PER_ROUND] > weights.inc
//
// Each round solves random positions with the network so far, and learns from samples of their
// choices. The positions grow from round to round, as the network becomes able to solve them.
#include <algorithm>
#include <cstdio>
#include <cstdlib>

#include "common/problems.hpp"
#include "fit_ordering/trainer.hpp"
#include "solver/solver.hpp"

namespace heartless {

Network network{};

namespace {

constexpr std::array cards_by_round{6, 7, 8, 8, 9, 9, 10, 11};

// No position gives more samples than about this, so that a few hard ones do not give them all.
constexpr std::size_t most_samples_each = 600;

// Mostly the usual game, since the others differ from it in few of the network's features.
void sample_one_position(Random& random, Solver& solver, int cards) {
    const std::vector<std::string_view> games = game_names();
    const bool usual = random.below(3) != 0;
    Rules rules =
        usual ? make_rules("hearts")
              : tools::random_rules(random, games[random.below(static_cast<int>(games.size()))], 8);
    if (usual && random.below(4) == 0) rules.slam = Slam::none;

    const Seat seat = random.below(rules.players);
    const bool partners = random.below(25) == 0;
    const Seats side = seat_bit(seat) | (partners ? seat_bit(random.below(rules.players)) : 0);
    const Position position = tools::random_position(random, rules, partners ? cards - 3 : cards,
                                                     cards < rules.hand_size);

    const std::size_t enough = sampler.samples.size() + most_samples_each;
    const Limits limits{std::nullopt, [&] { return sampler.samples.size() >= enough; }};
    solver.solve(rules, position, side, limits);
    if (rules.slam != Slam::none) solver.can_slam(rules, position, seat, limits);
}

void print_network() {
    std::puts("// Written by tools/fit_ordering: one row for each feature of features.hpp.");
    for (const Accumulator& row : network) {
        for (int i = 0; i < hidden_size; ++i)
            std::printf("%s%d", i == 0 ? "{{" : ",", row.units[i]);
        std::puts("}},");
    }
}

// From scratch each time, and with shrinking steps: noise in the weights makes alike positions
// part ways, which costs nodes.
void train(std::span<const Sample> samples) {
    Trainer trainer;
    for (const float rate : {0.1F, 0.05F, 0.025F, 0.01F}) trainer.learn(samples, rate);
    trainer.round_into(network);
}

void fit(std::size_t samples_per_round) {
    Random random(0xF17, 0);
    Trainer().round_into(network);
    for (const int cards : cards_by_round) {
        Solver solver(64, 1);
        sampler.rarity = 16 << std::max(cards - 6, 0);
        const std::size_t enough = sampler.samples.size() + samples_per_round;
        int positions = 0;
        for (; sampler.samples.size() < enough; ++positions)
            sample_one_position(random, solver, cards);
        train(sampler.samples);
        std::fprintf(stderr, "learnt from %d positions with %d cards\n", positions, cards);
    }
}

}  // namespace
}  // namespace heartless

int main(int argc, char** argv) {
    heartless::fit(argc > 1 ? std::strtoul(argv[1], nullptr, 10) : 50'000);
    heartless::print_network();
}
