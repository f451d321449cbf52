#include "bot/bot.hpp"

#include <utility>

#include "bot/search.hpp"
#include "bot/weights.hpp"
#include "game/words.hpp"
#include "heartless/errors.hpp"

namespace heartless::bot {
namespace {

constexpr int belief_samples = 2000;

void check_turn(const View& view) {
    if (view.phase() == Phase::over) throw InvalidQuestion("the deal is over", "deal-over");
    if (view.turn() != view.seat()) {
        throw InvalidQuestion(
            words("it is not ", seat_name(view.seat(), view.rules().players), "'s turn"),
            "out-of-turn");
    }
}

}  // namespace

Move quick_move(const View& view, QuickLevel level, std::uint64_t seed) {
    check_turn(view);
    return QuickPlayer(view.rules(), level, seed).choose(view.sight());
}

Move searched_move(const View& view, std::uint64_t seed, const Budget& budget, Others others) {
    check_turn(view);
    if (count(view.legal_moves()) == 1) return lowest(view.legal_moves());
    return Search(view, budget, others, random_for(view.sight(), seed)).best_move();
}

std::vector<Advice> advise(const View& view, std::uint64_t seed, const Budget& budget,
                           const std::vector<Choice>& passes) {
    check_turn(view);
    for (const Choice& pass : passes) {
        Moves cards = 0;
        for (const Move move : pass) cards |= move < no_bid ? bit(move) & view.legal_moves() : 0;
        if (cards == 0 || count(cards) != view.owed() ||
            std::cmp_not_equal(pass.size(), view.owed())) {
            throw IllegalMove("that is not the rest of this seat's pass", "wrong-pass-size");
        }
    }
    // Advice would be too rosy if only the others made slips.
    return Search(view, budget, Others::equals, random_for(view.sight(), seed)).advice(passes);
}

PerPlace<std::array<double, 53>> beliefs(const View& view, std::uint64_t seed) {
    const Rules& rules = view.rules();
    const Worths worths(rules);
    Determinizer determinizer(view, worths, fitted_weights().belief, Others::equals);
    Random random = random_for(view.sight(), seed);
    PerPlace<Cards> known{};
    known[view.seat()] = view.hand();
    // Cards that the seat has passed count as their receiver's even before they arrive.
    for (Seat other = 0; other < rules.players && view.phase() == Phase::passing; ++other) {
        known[other] |= determinizer.state().exchanges[other].received &
                        determinizer.state().exchanges[view.seat()].given;
    }
    PerPlace<std::array<double, 53>> chances{};
    for (int sample = 0; sample < belief_samples; ++sample) {
        const PerPlace<Cards> shares = determinizer.draw(random);
        for (int place = 0; place < place_count; ++place) {
            for (const Move card : Each(rules.to_moves(shares[place] | known[place]))) {
                ++chances[place][card];
            }
        }
    }
    for (auto& place : chances) {
        for (double& chance : place) chance /= belief_samples;
    }
    return chances;
}

}  // namespace heartless::bot
