// The chance of winning a match is fitted to matches that the policy plays against itself.
#include <cmath>
#include <iostream>
#include <optional>

#include "bot/utility.hpp"
#include "fits.hpp"
#include "newton.hpp"
#include "table.hpp"

namespace heartless::bot {
namespace {

struct Standing {
    std::size_t rules;
    ScoreSheet sheet;
    ScoreSheet end;
};

class Matches {
public:
    Matches(const Network& players, const std::optional<MatchWeights>& aim, int matches,
            Random random)
        : aim_(aim) {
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
            const MatchSoFar match{sheets.back(), aim_.has_value()};
            Table table(policy, {}, Table::Kind::plain, random,
                        stakes_in(rules, aim_.value_or(MatchWeights{}), match));
            table.finish();
            const Scores scores = final_scores(rules, table.state().position);
            sheets.push_back(after_deal(rules, sheets.back(), scores));
        }
        for (std::size_t deal = 1; deal + 1 < sheets.size(); ++deal) {
            standings_.push_back({rules_.size() - 1, sheets[deal], sheets.back()});
        }
    }

    std::optional<MatchWeights> aim_;
    std::vector<Rules> rules_;
    std::vector<Standing> standings_;
};

}  // namespace

// If `folder` has weights for the match already, the policy plays to the match by those.
void fit_match(const std::filesystem::path& folder, int matches) {
    const auto file = folder / "match.weights";
    const auto before = exists(file) ? std::optional(load(file, read_match)) : std::nullopt;
    const Matches played(load(folder / "policy.weights", read_policy), before, matches,
                         Random(0xF17, 0, 9));
    MatchWeights weights{-1.5, 0.5};
    minimize(weights, [&] { return played.loss(weights); });
    std::cerr << played.loss(weights) << " nats a standing\n";
    const std::string fitted =
        "by fit_bot, on " + std::to_string(matches) + " matches of the policy against itself";
    tools::write_file(file, write_match(weights, fitted));
}

void try_match(const std::filesystem::path& folder, int matches) {
    const MatchWeights weights = load(folder / "match.weights", read_match);
    const Matches played(fitted_weights().policy, fitted_weights().match, matches,
                         Random(trial_seed, 0));
    std::cout << played.loss(weights) << " nats a standing, and the built-in weights have "
              << played.loss(fitted_weights().match) << '\n';
}

}  // namespace heartless::bot
