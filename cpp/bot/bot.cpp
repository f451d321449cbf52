#include "bot/bot.hpp"

#include <utility>

#include "bot/search.hpp"
#include "bot/simple.hpp"
#include "bot/weights.hpp"
#include "game/errors.hpp"
#include "game/words.hpp"

namespace heartless::bot {
namespace {

constexpr std::uint32_t bot_stream = 0xB07;

constexpr int belief_samples = 2000;

// The two levels that do not search draw a card by the policy's ratings, divided by these.
constexpr int easy_softness = 2;
constexpr int beginners_softness = 3;

void check_turn(const View& view) {
    if (view.phase() == Phase::over) throw InvalidQuestion("the deal is over", "deal-over");
    if (view.turn() != view.seat()) {
        throw InvalidQuestion(
            words("it is not ", seat_name(view.seat(), view.rules().players), "'s turn"),
            "out-of-turn");
    }
}

// Each view has numbers of its own, so that a bot's luck does not repeat from move to move.
Random random_for(const View& view, std::uint64_t seed) {
    constexpr std::uint64_t odd = 0x9E37'79B9'7F4A'7C15;
    return {seed, view.hand() * odd + view.unseen(), bot_stream};
}

// A beginner recalls the last trick and the heavy cards, and never thinks of a slam.
void forget(const Rules& rules, const Worths& worths, std::span<const Play> plays,
            RolloutState& state) {
    for (const Play& play : plays) {
        const bool is_old = play.trick + 1 < state.position.tricks_played;
        if (is_old && play.seat != state.position.turn)
            state.live |= bit(play.card) & ~worths.heavy;
    }
    state.voids = {};
    state.takers = all_seats(rules.players);
    state.exchanges[state.position.turn].received = 0;
}

Move unsearched_move(const View& view, std::uint64_t seed, int softness, bool forgets) {
    check_turn(view);
    if (view.phase() == Phase::bidding) return no_bid;
    const Policy policy(view.rules(), fitted_weights().policy);
    std::vector<Play> plays;
    RolloutState state = recalled(view, policy.worths(), plays);
    if (forgets) forget(view.rules(), policy.worths(), plays, state);
    Random random = random_for(view, seed);
    Whims whims(random);
    whims.softness.fill(softness);
    return view.rules().to_move(policy.choose(state, whims));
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
                                                        : simple_card(rules, view.position()));
}

Move beginners_move(const View& view, std::uint64_t seed) {
    return unsearched_move(view, seed, beginners_softness, true);
}

Move easy_move(const View& view, std::uint64_t seed) {
    return unsearched_move(view, seed, easy_softness, false);
}

Move searched_move(const View& view, std::uint64_t seed, const Budget& budget) {
    check_turn(view);
    if (count(view.legal_moves()) == 1) return lowest(view.legal_moves());
    return Search(view, budget, Others::strangers, random_for(view, seed)).best_move();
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
    return Search(view, budget, Others::equals, random_for(view, seed)).advice(passes);
}

PerPlace<std::array<double, 53>> beliefs(const View& view, std::uint64_t seed) {
    const Rules& rules = view.rules();
    const Worths worths(rules);
    Determinizer determinizer(view, worths, fitted_weights().belief, Others::equals);
    Random random = random_for(view, seed);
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
