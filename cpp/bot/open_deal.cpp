#include "bot/open_deal.hpp"

#include <algorithm>

#include "bot/plans.hpp"
#include "bot/weights.hpp"

namespace heartless::bot {
namespace {

constexpr std::uint32_t forecast_stream = 0xF0C;

RolloutState with_every_hand(const Policy& policy, const State& state) {
    RolloutState deal = policy.recall(View(knowledge_of(state, state.turn())).sight());
    deal.position = state.position();
    deal.owed = 0;
    const Setup& setup = state.setup();
    for_each_pass(setup.rules, setup, setup.deal, state.passes(),
                  [&](const PlannedPass& pass, Cards cards) {
                      deal.known_passes[pass.from].given |= cards;
                      deal.known_passes[pass.to].received |= cards;
                  });
    return deal;
}

}  // namespace

PerSeat<double> mean_scores(const State& state, int samples, std::uint64_t seed,
                            const std::function<bool()>& interrupted) {
    const Rules& rules = state.rules();
    PerSeat<double> means{};
    if (state.phase() == Phase::over) {
        std::ranges::copy(state.scores(), means.begin());
        return means;
    }
    const Policy policy(rules, fitted_weights().policy);
    const RolloutState start = with_every_hand(policy, state);
    Random random(seed, 0, forecast_stream);
    int done = 0;
    do {
        Noise noise(random);
        noise.softness.fill(1);
        RolloutState deal = start;
        if (state.phase() == Phase::passing) {
            finish_passes(all_seats(rules.players), policy, noise, deal);
            deliver(deal);
        }
        if (state.phase() != Phase::play) begin_play(rules, state.setup(), deal.position);
        policy.roll_out(deal, noise);
        std::ranges::transform(means, final_scores(rules, deal.position), means.begin(),
                               std::plus());
    } while (++done < samples && !(interrupted && interrupted()));
    for (double& mean : means) mean /= done;
    return means;
}

Move lowest_equal(const State& state, Move move) {
    if (state.phase() != Phase::play) return move;
    const Policy policy(state.rules(), fitted_weights().policy);
    const Cards equals = policy.equals(with_every_hand(policy, state), state.rules().to_card(move));
    return state.rules().to_move(lowest(equals));
}

// Of equal cards the lowest stands for all, which spares the solver a proof for each.
Preference preference_of_policy(const State& state) {
    const Policy policy(state.rules(), fitted_weights().policy);
    return [policy, deal = with_every_hand(policy, state),
            seen = std::size_t{0}](std::span<const Card> line) mutable {
        for (; seen < line.size(); ++seen) policy.play(deal, line[seen]);
        const Ratings ratings = policy.rate(deal, policy.choices(deal));
        std::array<int, 64> rating{};
        for (int i = 0; i < ratings.size; ++i) rating[ratings.cards[i]] = ratings.values[i];
        std::vector<Card> cards(ratings.cards.begin(), ratings.cards.begin() + ratings.size);
        std::ranges::stable_sort(cards, std::greater(), [&](Card card) { return rating[card]; });
        return cards;
    };
}

}  // namespace heartless::bot
