// Fits the bot's playout policy by self-play, from nothing:
//
//     fit_policy 15000 > weights.inc && mv weights.inc cpp/bot/
#include <cstdlib>
#include <iostream>
#include <vector>

#include "bot/simple.hpp"
#include "bot/utility.hpp"
#include "game/deal.hpp"
#include "game/games.hpp"
#include "self_play.hpp"

namespace heartless::bot {
namespace {

constexpr std::uint64_t fitting_seed = 0xF17;
constexpr int choices_a_step = 1024;

// Every game: half the time for its usual number of players, and now and then with house rules.
// The first game, which is the default, makes up a third of the whole.
std::vector<Rules> syllabus() {
    std::vector<Rules> games;
    for (const auto name : game_names()) {
        games.insert(games.end(), 4, make_rules(name, {}));
        for (const int players : {3, 4, 5, 6}) {
            Options options;
            options.players = players;
            if (players == 4) options.no_trick_bonus = 5;
            games.push_back(make_rules(name, options));
        }
    }
    games.insert(games.end(), games.size() / 2, Rules(games.front()));
    return games;
}

// To watch the fit: the policy's score a deal less that of simple players, with no passing.
double lead_over_simple(const Policy& policy) {
    constexpr int deals = 20'000;
    const Rules& rules = policy.rules();
    double sum = 0;
    for (int index = 0; index < deals; ++index) {
        RolloutState state{.position = {.hands = random_deal(rules, fitting_seed, index).hands},
                           .live = rules.pack};
        Position& position = state.position;
        position.leader = position.turn = opening_leader(rules, position.hands, 0);
        while (!is_over(position)) {
            policy.play(state,
                        position.turn == 0 ? policy.choose(state) : simple_card(rules, position));
        }
        sum += margin(rules, final_scores(rules, position), 0);
    }
    return sum / deals * rules.players / (rules.players - 1);
}

void fit(int steps) {
    Random random(fitting_seed, 0, 1);
    Learner learner(random);
    const std::vector<Rules> games = syllabus();
    std::vector<Policy> policies;
    policies.reserve(games.size());
    for (const Rules& rules : games) policies.emplace_back(rules, learner.networks());

    for (int step = 1; step <= steps; ++step) {
        const float left = 1 - static_cast<float>(step) / static_cast<float>(steps);
        const Lesson lesson{.softness = 0.1F + 0.3F * left * left,
                            .shaping = 4 * left * left * left};
        for (int noted = 0; noted < choices_a_step;) {
            const Policy& policy = policies[random.below(static_cast<int>(policies.size()))];
            noted += self_play(policy, lesson, learner, random);
        }
        learner.step(0.0001F + 0.006F * left);
        if (step * 10LL % steps < 10) {
            std::cerr << "step " << step << ": " << lead_over_simple(policies.front()) << '\n';
        }
    }
    learner.write(std::cout);
}

}  // namespace
}  // namespace heartless::bot

int main(int argc, char** argv) {
    const long steps = argc == 2 ? std::strtol(argv[1], nullptr, 10) : 0;
    if (steps < 1 || steps > 100'000'000) {
        std::cerr << "usage: fit_policy STEPS > weights.inc\n";
        return 2;
    }
    heartless::bot::fit(static_cast<int>(steps));
}
