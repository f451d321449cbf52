// Fits one of the move-ordering networks on deals of its own, and prints its file of
// cpp/solver/ordering/weights.
//
//     fit_ordering usual|three_players|graded|rewards|partners [SAMPLES] > STYLE.inc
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

std::array<Network, style_count> networks{};

namespace {

constexpr std::array<std::string_view, style_count> style_names{"usual", "three_players", "graded",
                                                                "rewards", "partners"};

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
Rules random_rules_for(Random& random, Style style) {
    const std::vector<std::string_view> games = game_names();
    if (random.below(5) == 0)
        return tools::random_rules(random, games[random.below(static_cast<int>(games.size()))], 8);
    if (style == Style::graded) return make_rules("spot");
    if (style == Style::partners) return make_rules("hearts");
    if (style == Style::rewards) return make_rules("omnibus");
    if (style == Style::usual) return make_rules(random.below(3) == 0 ? "joker" : "hearts");
    Options three;
    three.players = 3;
    return make_rules(random.below(2) == 0 ? "hearts" : "black-maria", three);
}

// False if the position that was drawn is of another style.
bool sample_one_position(Random& random, Solver& solver, Style style, int cards) {
    const Rules rules = random_rules_for(random, style);
    const Seat seat = random.below(rules.players);
    const Seat partner = seat_after(seat, rules.players, random.below(8) == 0 ? 1 : 2);
    const Seats side = seat_bit(seat) | (style == Style::partners ? seat_bit(partner) : 0);
    const int hand = cards / rules.players - (random.below(3) == 0 ? random.below(3) : 0);
    const Position position =
        tools::random_position(random, rules, hand, hand < rules.hand_size && random.below(2) == 0);
    if (style_of(score_task(rules, position, side).objective) != style) return false;

    const std::size_t enough = sampler.samples.size() + most_samples_each;
    const Limits limits{std::nullopt, [&] { return sampler.samples.size() >= enough; }};
    solver.solve(rules, position, side, limits);
    if (style_of(slam_task(rules, position, seat).objective) == style && rules.slam != Slam::none)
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

void fit(Style style, std::size_t samples) {
    Network& network = networks[static_cast<int>(style)];
    Random random(0xF17, 0);
    Trainer().round_into(network);
    for (const Round& round : rounds) {
        Solver solver(256, 1);
        sampler.rarity = round.rarity;
        const std::size_t enough = sampler.samples.size() + samples / 100 * round.percent;
        int positions = 0;
        while (sampler.samples.size() < enough)
            positions += static_cast<int>(sample_one_position(random, solver, style, round.cards));
        std::fprintf(stderr, "sampled %d positions with %d cards\n", positions, round.cards);
        train(sampler.samples, network);
    }
    print(network);
}

}  // namespace
}  // namespace heartless

int main(int argc, char** argv) {
    using heartless::style_names;
    const auto name = std::ranges::find(style_names, argc > 1 ? argv[1] : "");
    if (name == style_names.end()) {
        std::fputs("usage: fit_ordering usual|three_players|graded|rewards|partners [SAMPLES]\n",
                   stderr);
        return 2;
    }
    heartless::fit(static_cast<heartless::Style>(name - style_names.begin()),
                   argc > 2 ? std::strtoul(argv[2], nullptr, 10) : 1'000'000);
}
