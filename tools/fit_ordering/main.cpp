// Fits the move-ordering network of one ObjectiveKind on deals of its own, or tries a file of it.
//
// Each round of a fit solves random positions with the network so far, and learns from samples of
// their choices. The positions grow from round to round, as the network becomes able to solve them.
#include <algorithm>
#include <cstdlib>
#include <exception>
#include <iostream>
#include <memory>
#include <string>
#include <string_view>

#include "common/files.hpp"
#include "common/problems.hpp"
#include "fit_ordering/trainer.hpp"
#include "solver/ordering/weights.hpp"
#include "solver/solver.hpp"

namespace heartless {
namespace {

constexpr std::string_view usage = R"(usage: fit_ordering fit KIND FILE SAMPLES
       fit_ordering try KIND FILE POSITIONS
KIND is usual, three_players, graded, rewards or partners.
)";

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

struct Question {
    Rules rules;
    Position position;
    Seat seat;
    Seats side;
};

Question random_question(Random& random, ObjectiveKind kind, int cards) {
    while (true) {
        const Rules rules = random_rules_for(random, kind);
        const Seat seat = random.below(rules.players);
        const Seat partner = seat_after(seat, rules.players, random.below(8) == 0 ? 1 : 2);
        const Seats side =
            seat_bit(seat) | (kind == ObjectiveKind::partners ? seat_bit(partner) : 0);
        const int hand = cards / rules.players - (random.below(3) == 0 ? random.below(3) : 0);
        const Position position = tools::random_position(
            random, rules, hand, hand < rules.hand_size && random.below(2) == 0);
        if (kind_of(score_task(rules, position, side).objective) == kind)
            return {rules, position, seat, side};
    }
}

void sample(Solver& solver, ObjectiveKind kind, const Question& question) {
    const auto& [rules, position, seat, side] = question;
    const std::size_t enough = sampler.samples.size() + most_samples_each;
    const Limits limits{std::nullopt, [&] { return sampler.samples.size() >= enough; }};
    solver.solve(rules, position, side, limits);
    if (kind_of(slam_task(rules, position, seat).objective) == kind && rules.slam != Slam::none)
        solver.can_slam(rules, position, seat, limits);
}

// From scratch each time, and with shrinking steps: noise in the weights makes alike positions
// part ways, which costs nodes.
void train(std::span<const Sample> samples, Network& network) {
    Trainer trainer;
    for (const float rate : {0.1F, 0.05F, 0.025F, 0.01F}) trainer.learn(samples, rate);
    trainer.round_into(network);
}

void fit(ObjectiveKind kind, const std::string& path, std::size_t samples) {
    const auto networks = std::make_unique<Networks>();
    Network& network = (*networks)[kind];
    Random random(0xF17, 0);
    Trainer().round_into(network);
    for (const Round& round : rounds) {
        Solver solver(256, 1, {}, *networks);
        sampler.rarity = round.rarity;
        const std::size_t enough = sampler.samples.size() + samples / 100 * round.percent;
        int positions = 0;
        for (; sampler.samples.size() < enough; ++positions)
            sample(solver, kind, random_question(random, kind, round.cards));
        std::cerr << "sampled " << positions << " positions with " << round.cards << " cards\n";
        train(sampler.samples, network);
    }
    const std::string fitted = "by fit_ordering, for the kind " +
                               std::string(kind_names[static_cast<int>(kind)]) + ", on " +
                               std::to_string(samples) + " samples";
    tools::write_file(path, write_ordering(network, fitted));
}

// Every file gets the same positions. The better one needs fewer nodes for the same values.
void try_file(ObjectiveKind kind, const std::string& path, std::size_t positions) {
    constexpr int cards = 36;
    const auto networks = std::make_unique<Networks>();
    read_ordering({path, tools::read_file(path)}, ordering_features(), (*networks)[kind]);
    Solver solver(256, 1, {}, *networks);
    Random random(0x7E57, 0);
    std::uint64_t nodes = 0;
    int values = 0;
    for (std::size_t solved = 0; solved < positions; ++solved) {
        const Question asked = random_question(random, kind, cards);
        const Solution solution = solver.value(asked.rules, asked.position, asked.side, {});
        nodes += solution.nodes;
        values += solution.low;
    }
    std::cout << "the values add up to " << values << "\nthey took " << nodes << " nodes\n";
}

}  // namespace
}  // namespace heartless

int main(int argc, char** argv) {
    using namespace heartless;
    const std::string_view what = argc == 5 ? argv[1] : "";
    const auto run = what == "fit" ? fit : what == "try" ? try_file : nullptr;
    const auto name = std::ranges::find(kind_names, argc == 5 ? argv[2] : "");
    const long amount = argc == 5 ? std::strtol(argv[4], nullptr, 10) : 0;
    if (run == nullptr || name == kind_names.end() || amount < 1) {
        std::cerr << usage;
        return 2;
    }
    try {
        run(static_cast<ObjectiveKind>(name - kind_names.begin()), argv[3], amount);
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
}
