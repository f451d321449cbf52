#include "bot/bot.hpp"

#include <algorithm>
#include <chrono>

#include "bot/plans.hpp"
#include "bot/race.hpp"
#include "bot/simple.hpp"
#include "bot/stakes.hpp"
#include "game/errors.hpp"
#include "game/words.hpp"

namespace heartless::bot {
namespace {

constexpr std::uint32_t bot_stream = 0xB07;

void check_turn(const View& view) {
    if (view.phase() == Phase::over) throw InvalidQuestion("the deal is over");
    if (view.turn() != view.seat()) {
        throw InvalidQuestion(
            words("it is not ", seat_name(view.seat(), view.rules().players), "'s turn"));
    }
}

// Each view has numbers of its own, so that a bot's luck does not repeat from move to move.
Random random_for(const View& view, std::uint64_t seed) {
    constexpr std::uint64_t odd = 0x9E37'79B9'7F4A'7C15;
    return {seed, view.hand() * odd + view.unseen(), bot_stream};
}

}  // namespace

Move random_move(const View& view, std::uint64_t seed) {
    check_turn(view);
    Random random = random_for(view, seed);
    return random_card(view.legal_moves(), random);
}

Move simple_move(const View& view) {
    check_turn(view);
    const Rules& rules = view.rules();
    if (view.phase() == Phase::bidding) return no_bid;
    return rules.to_move(view.phase() == Phase::passing ? simple_pass(rules, view.hand())
                                                        : simple_card(rules, view.table()));
}

Move searched_move(const View& view, std::uint64_t seed, const Budget& budget) {
    if (count(view.legal_moves()) == 1) return lowest(view.legal_moves());
    return lowest(advise(view, seed, budget).front().moves);
}

std::vector<Advice> advise(const View& view, std::uint64_t seed, const Budget& budget) {
    using Clock = std::chrono::steady_clock;
    const auto start = Clock::now();
    check_turn(view);
    const Sampler sampler(view);
    const Stakes stakes(view.rules(), view.seat(), view.facts().totals);
    const std::vector<Plan> plans = plans_for(view);
    std::vector<Mean> scores(plans.size());
    std::vector<Mean> losses(plans.size());
    Random random = random_for(view, seed);
    for (std::int64_t samples = 1;; ++samples) {
        const Position deal = sampler.position(random);
        for (std::size_t i = 0; i < plans.size(); ++i) {
            const Position end = outcome(view, deal, plans[i]);
            const Scores all = final_scores(view.rules(), end);
            scores[i].add(all[view.seat()]);
            losses[i].add(stakes.loss(end, all));
        }
        const std::chrono::duration<double> elapsed = Clock::now() - start;
        if (samples == budget.samples || (budget.seconds && elapsed.count() >= *budget.seconds) ||
            (budget.interrupted && budget.interrupted())) {
            break;
        }
    }
    std::vector<Advice> advice;
    for (std::size_t i = 0; i < plans.size(); ++i) {
        advice.push_back({plans[i].moves, scores[i].mean(), scores[i].error(), losses[i].mean()});
    }
    std::ranges::stable_sort(advice, {}, &Advice::cost);
    const double least = advice.front().cost;
    for (Advice& each : advice) each.cost -= least;
    return advice;
}

}  // namespace heartless::bot
