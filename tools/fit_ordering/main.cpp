// Fits one of the move-ordering networks on deals of its own, and prints its file of
// cpp/solver/ordering/weights.
//
//     fit_ordering usual|three_players|graded|rewards|partners [SAMPLES] > KIND.inc
//
// Each round solves random positions with the network so far, and learns from samples of their
// choices. The positions grow from round to round, as the network becomes able to solve them.
#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <string_view>

#include "common/problems.hpp"
#include "fit_ordering/trainer.hpp"
#include "solver/solver.hpp"

namespace heartless {

std::array<Network, objective_kind_count> networks{};

namespace {

constexpr std::array<std::string_view, objective_kind_count> kind_names{
    "usual", "three_players", "graded", "rewards", "partners"};

struct Round {
    int cards;    // In all the hands together.
    int percent;  // Of the samples.
    int rarity;
};
constexpr std::array rounds{Round{24, 2, 16}, Round{32, 6, 64}, Round{44, 17, 256},
                            Round{52, 75, 512}};

// No position gives more samples than about this, so that a few hard ones do not give them all.
constexpr std::size_t most_samples_each = 400;

// Mostly the games that are solved most, since the others differ in few of the network's features.
Rules random_rules_for(Random& random, ObjectiveKind kind) {
    const std::vector<std::string_view> games = game_names();
    if (random.below(5) == 0)
        return tools::random_rules(random, games[random.below(static_cast<int>(games.size()))], 8);
    if (kind == ObjectiveKind::graded) return make_rules("spot");
    if (kind == ObjectiveKind::partners) return make_rules("hearts");
    if (kind == ObjectiveKind::rewards) return make_rules("omnibus");
    if (kind == ObjectiveKind::usual) return make_rules(random.below(3) == 0 ? "joker" : "hearts");
    Options three;
    three.players = 3;
    return make_rules(random.below(2) == 0 ? "hearts" : "black-maria", three);
}

// False if the position that was drawn is of another kind.
bool sample_one_position(Random& random, Solver& solver, ObjectiveKind kind, int cards) {
    const Rules rules = random_rules_for(random, kind);
    const Seat seat = random.below(rules.players);
    const Seat partner = seat_after(seat, rules.players, random.below(8) == 0 ? 1 : 2);
    const Seats side = seat_bit(seat) | (kind == ObjectiveKind::partners ? seat_bit(partner) : 0);
    const int hand = cards / rules.players - (random.below(3) == 0 ? random.below(3) : 0);
    const Position position =
        tools::random_position(random, rules, hand, hand < rules.hand_size && random.below(2) == 0);
    if (kind_of(score_task(rules, position, side).objective) != kind) return false;

    const std::size_t enough = sampler.samples.size() + most_samples_each;
    const Limits limits{std::nullopt, [&] { return sampler.samples.size() >= enough; }};
    solver.solve(rules, position, side, limits);
    if (kind_of(slam_task(rules, position, seat).objective) == kind && rules.slam != Slam::none)
        solver.can_slam(rules, position, seat, limits);
    return true;
}

void print(const Network& network) {
    std::puts("// Written by tools/fit_ordering: one row for each feature of features.hpp.");
    for (const Accumulator& row : network) {
        for (int i = 0; i < hidden_size; ++i)
            std::printf("%s%d", i == 0 ? "{{" : ",", row.units[i]);
        std::puts("}},");
    }
}

// From scratch each time, and with shrinking steps: noise in the weights makes alike positions
// part ways, which costs nodes.
void train(std::span<const Sample> samples, Network& network) {
    Trainer trainer;
    for (const float rate : {0.1F, 0.05F, 0.025F, 0.01F}) trainer.learn(samples, rate);
    trainer.round_into(network);
}

void fit(ObjectiveKind kind, std::size_t samples) {
    Network& network = networks[static_cast<int>(kind)];
    Random random(0xF17, 0);
    Trainer().round_into(network);
    for (const Round& round : rounds) {
        Solver solver(256, 1);
        sampler.rarity = round.rarity;
        const std::size_t enough = sampler.samples.size() + samples / 100 * round.percent;
        int positions = 0;
        while (sampler.samples.size() < enough)
            positions += static_cast<int>(sample_one_position(random, solver, kind, round.cards));
        std::fprintf(stderr, "sampled %d positions with %d cards\n", positions, round.cards);
        train(sampler.samples, network);
    }
    print(network);
}

}  // namespace
}  // namespace heartless

int main(int argc, char** argv) {
    using heartless::kind_names;
    const auto name = std::ranges::find(kind_names, argc > 1 ? argv[1] : "");
    if (name == kind_names.end()) {
        std::fputs("usage: fit_ordering usual|three_players|graded|rewards|partners [SAMPLES]\n",
                   stderr);
        return 2;
    }
    heartless::fit(static_cast<heartless::ObjectiveKind>(name - kind_names.begin()),
                   argc > 2 ? std::strtoul(argv[2], nullptr, 10) : 1'000'000);
}
