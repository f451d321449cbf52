// The forecast is fitted to how deals really end in a mixed population. It is made for every seat,
// since advice goes to players of every kind.
#include "bot/forecast.hpp"

#include <cmath>
#include <future>
#include <iostream>
#include <numeric>

#include "fits.hpp"
#include "game/deal.hpp"
#include "newton.hpp"
#include "table.hpp"

namespace heartless::bot {
namespace {

// Half of the tables are of sound players, who here search. The others have the policy's styles.
constexpr PerStyle<double> population{0.5, 0.12, 0.3, 0.08};

// The later ones have the earlier in view, so that the fit sees tables that have shown their style.
constexpr int deals_at_a_table = 3;

constexpr int samples_for_a_move = 40;
constexpr int samples_for_a_forecast = 100;
constexpr int choices_for_each_forecast = 8;

// It keeps the weights of the rarer games' inputs from following a handful of deals.
constexpr double shrinkage = 4;

struct Case {
    const Rules* rules;
    Position position;
    Seat seat;
    Grounds grounds;
    Result came = fair_score;
};

Move move_in_style(const Policy& policy, const View& view, const SeatStyles& styles,
                   Random& random) {
    if (view.phase() == Phase::bidding) return no_bid;
    RolloutState state = policy.recall(view.sight());
    state.styles = styles;
    Noise noise(random);
    noise.softness.fill(1);
    return view.rules().to_move(
        random_card(policy.equals(state, policy.choose(state, noise)), random));
}

// In a pass, those of the best choice that has the card.
Grounds grounds_after(const View& view, Move move, const Weights& weights, Random& random) {
    const auto advice = advise(view, random.next(), {samples_for_a_forecast, {}, {}}, {}, weights);
    const auto found = std::ranges::find_if(
        advice, [&](const Advice& each) { return std::ranges::count(each.choice, move) != 0; });
    return (found == advice.end() ? advice.front() : *found).grounds;
}

void play_deal(const Policy& policy, const Weights& weights, const SeatStyles& styles,
               MatchHistory& history, Random& random, std::vector<Case>& cases) {
    const Rules& rules = policy.rules();
    Setup setup;
    setup.rules = rules;
    setup.deal = random_deal(rules, random.next(), 0);
    setup.dealer = random.below(rules.players);
    const Pass pass = rules.passing[random.below(static_cast<int>(rules.passing.size()))];
    setup.planned_passes = plan_passes(rules, pass, setup.dealer);
    State state(std::move(setup));
    const std::size_t first = cases.size();
    while (state.phase() != Phase::over) {
        const View view = View(knowledge_of(state, state.turn())).with_history(history);
        const Move move =
            styles.of_seat[view.seat()] == Style::sound
                ? searched_move(view, random.next(), {samples_for_a_move, {}, {}}, weights)
                : move_in_style(policy, view, styles, random);
        if (random.below(choices_for_each_forecast) == 0)
            cases.push_back(
                {&rules, view.position(), view.seat(), grounds_after(view, move, weights, random)});
        state.push(move);
    }
    for (Case& each : std::span(cases).subspan(first))
        each.came = result_of(rules, state.position(), state.scores(), each.seat);
    history.add(rules, state);
}

class Cases {
public:
    Cases(Weights weights, int deals, std::uint64_t seed) : weights_(std::move(weights)) {
        const auto play_half = [&](int half) {
            std::vector<Case> cases;
            for (int table = half; table * deals_at_a_table < deals; table += 2) {
                Random random(seed, table, 10);
                const Policy& policy = games_.draw(random);
                const SeatStyles styles = draw_styles(policy.rules(), population, random);
                MatchHistory history;
                for (int deal = 0; deal < deals_at_a_table; ++deal)
                    play_deal(policy, weights_, styles, history, random, cases);
            }
            return cases;
        };
        auto second = std::async(std::launch::async, play_half, 1);
        cases_ = play_half(0);
        std::ranges::copy(second.get(), std::back_inserter(cases_));
    }

    double size() const { return static_cast<double>(cases_.size()); }

    // The cross-entropy. A kind that no rollout showed cannot be weighed up, so it tells nothing.
    double loss(const ForecastWeights& forecast) const {
        double sum = 0;
        for (const auto& [rules, position, seat, grounds, came] : cases_) {
            const PerResult<double>& shares = grounds.shares;
            if (shares[came] < 0.5 / samples_for_a_forecast) continue;
            const auto counts = weights_of_results(forecast, *rules, position, grounds);
            const double all =
                std::inner_product(counts.begin(), counts.end(), shares.begin(), 0.0);
            sum -= std::log(counts[came] * shares[came] / all);
        }
        return sum / size();
    }

private:
    Weights weights_;
    Syllabus games_{weights_.policy};
    std::vector<Case> cases_;
};

}  // namespace

void fit_forecast(const std::filesystem::path& folder, int deals) {
    const Cases cases({load(folder / "policy.weights", read_policy),
                       load(folder / "belief.weights", read_belief),
                       load(folder / "match.weights", read_match),
                       {}},
                      deals, 0xF17);
    ForecastWeights weights{};
    minimize(weights, [&] {
        const double squares =
            std::inner_product(weights.begin(), weights.end(), weights.begin(), 0.0);
        return cases.loss(weights) + shrinkage * squares / std::max(cases.size(), 1.0);
    });
    std::cerr << cases.loss(weights) << " nats a forecast, and rollouts alone have "
              << cases.loss({}) << '\n';
    const std::string fitted =
        "by fit_bot, on " + std::to_string(deals) + " deals of the bot in a mixed population";
    tools::write_file(folder / "forecast.weights", write_forecast(weights, fitted));
}

void try_forecast(const std::filesystem::path& folder, int deals) {
    const ForecastWeights weights = load(folder / "forecast.weights", read_forecast);
    const Cases cases(fitted_weights(), deals, trial_seed);
    std::cout << cases.loss(weights) << " nats a forecast, and the built-in weights have "
              << cases.loss(fitted_weights().forecast) << '\n';
}

}  // namespace heartless::bot
