// The chance of winning a match is fitted to matches that the policy plays against itself.
#include <cmath>
#include <iostream>

#include "bot/utility.hpp"
#include "fits.hpp"
#include "table.hpp"

namespace heartless::bot {
namespace {

constexpr int sweeps = 40;
constexpr int longest_match = 60;  // Where slams lower the totals, one can go on and on.

struct Standing {
    std::size_t rules;
    ScoreSheet sheet;
    ScoreSheet end;
};

class Matches {
public:
    Matches(const Network& players, int matches, Random random) {
        const Syllabus games(players);
        for (int match = 0; match < matches; ++match) play(games.draw(random), random);
    }

    // The cross-entropy of the first two seats' chances.
    double loss(const MatchWeights& weights) const {
        double sum = 0;
        for (const auto& [number, sheet, end] : standings_) {
            for (const Seat seat : {0, 1}) {
                const double said = chance_to_win(rules_[number], weights, sheet, seat);
                const double won = chance_to_win(rules_[number], weights, end, seat);
                sum -= won * std::log(said + 1e-9) + (1 - won) * std::log(1 - said + 1e-9);
            }
        }
        return sum / static_cast<double>(2 * standings_.size());
    }

private:
    // One in eight has a fixed length.
    void play(const Policy& policy, Random& random) {
        Rules& rules = rules_.emplace_back(policy.rules());
        if (random.below(8) == 0) rules.length = 2 + random.below(12);
        std::vector<ScoreSheet> sheets{{}};
        while (!is_over(rules, sheets.back())) {
            if (sheets.back().deals == longest_match) return;
            Table table(policy, {}, Table::Kind::plain, random);
            table.finish();
            const Scores scores = final_scores(rules, table.state().position);
            sheets.push_back(after_deal(rules, sheets.back(), scores));
        }
        for (std::size_t deal = 1; deal + 1 < sheets.size(); ++deal) {
            standings_.push_back({rules_.size() - 1, sheets[deal], sheets.back()});
        }
    }

    std::vector<Rules> rules_;
    std::vector<Standing> standings_;
};

}  // namespace

// Newton's method, on one weight at a time.
void fit_match(const std::filesystem::path& folder, int matches) {
    const Matches played(load(folder / "policy.weights", read_policy), matches,
                         Random(0xF17, 0, 9));

    constexpr double nudge = 0.02;
    MatchWeights weights{-1.5, 0.5};
    for (int sweep = 0; sweep < sweeps; ++sweep) {
        for (double& weight : weights) {
            const auto loss_at = [&, from = weight](double change) {
                weight = from + change;
                return played.loss(weights);
            };
            const double below = loss_at(-nudge);
            const double above = loss_at(nudge);
            const double curve = above + below - 2 * loss_at(0);
            if (curve > 0) weight -= std::clamp(nudge * (above - below) / (2 * curve), -0.3, 0.3);
        }
    }
    std::cerr << played.loss(weights) << " nats a standing\n";
    const std::string fitted =
        "by fit_bot, on " + std::to_string(matches) + " matches of the policy against itself";
    tools::write_file(folder / "match.weights", write_match(weights, fitted));
}

void try_match(const std::filesystem::path& folder, int matches) {
    const MatchWeights weights = load(folder / "match.weights", read_match);
    const Matches played(fitted_weights().policy, matches, Random(trial_seed, 0));
    std::cout << played.loss(weights) << " nats a standing, and the built-in weights have "
              << played.loss(fitted_weights().match) << '\n';
}

}  // namespace heartless::bot
