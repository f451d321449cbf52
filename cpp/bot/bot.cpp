#include "bot/bot.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "bot/adviser.hpp"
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
    if (view.knowledge().arriving) {
        throw InvalidQuestion(words("first give the widow: ", card_count(view.awaited()), " more"),
                              "out-of-turn");
    }
}

// A bid is heard by all, and changes the whole aim of the play. So it is asked for, not sampled.
// One that has failed makes no card worse than it would be, unless a seat can play for the bonus.
void check_bids_known(const View& view) {
    const auto& memory = view.knowledge().memory;
    if (!memory || memory->knows_bids) return;
    const auto& pasts = view.pasts();
    if (!pasts || pasts->leader_may_have_every_trick() || view.rules().no_trick_bonus != 0) {
        throw InvalidQuestion(
            "the play turns on the bidding: give the seat that bid capot, or none", "needs-capot");
    }
}

}  // namespace

std::vector<Card> key_cards(const View& view) {
    const Rules& rules = view.rules();
    if (view.position().capot != no_seat && !rules.count_after_capot) return {};
    Cards to_come = view.unseen() | view.hand() | view.position().on_table;
    if (view.phase() == Phase::passing) to_come = rules.pack;
    const auto weight = [&](Card card) { return std::abs(rules.value[card]); };
    std::vector<Card> cards;
    for (const Card card : Each(to_come)) {
        if (10 * weight(card) >= points_at_stake(rules)) cards.push_back(card);
    }
    std::ranges::sort(cards, std::greater{},
                      [&](Card card) { return std::pair(weight(card), card); });
    cards.resize(std::min(cards.size(), most_key_cards));
    return cards;
}

std::vector<Card> cards_to_locate(const View& view) {
    std::vector<Card> cards = key_cards(view);
    Cards above = cards.empty() ? 0 : cards_above(cards.front()) & view.unseen();
    for (const Card card : cards) above &= ~bit(card);
    for (; above != 0; above ^= bit(highest(above))) cards.push_back(highest(above));
    std::erase_if(cards, [&](Card card) { return !contains(view.unseen(), card); });
    return cards;
}

Move quick_move(const View& view, QuickLevel level, std::uint64_t seed) {
    check_turn(view);
    return QuickPlayer(view.rules(), level, seed).choose(view.sight());
}

Move searched_move(const View& view, std::uint64_t seed, const Budget& budget,
                   const Weights& weights) {
    check_turn(view);
    if (count(view.legal_moves()) == 1) return lowest(view.legal_moves());
    check_bids_known(view);
    return Search(view, budget, weights, random_for(view.sight(), seed)).best_move();
}

std::vector<Advice> advise(const View& view, std::uint64_t seed, const Budget& budget,
                           const std::vector<Choice>& passes, const Weights& weights) {
    check_turn(view);
    check_bids_known(view);
    for (const Choice& pass : passes) {
        Moves cards = 0;
        for (const Move move : pass) cards |= move < no_bid ? bit(move) & view.legal_moves() : 0;
        if (cards == 0 || count(cards) != view.owed() ||
            std::cmp_not_equal(pass.size(), view.owed())) {
            throw IllegalMove("that is not the rest of this seat's pass", "wrong-pass-size");
        }
    }
    Search search(view, budget, weights, random_for(view.sight(), seed));
    return Adviser(search, passes).advice();
}

std::vector<Advice> advise_with_focus(const View& view, std::uint64_t seed, const Budget& budget,
                                      const Focus& focus) {
    check_turn(view);
    check_bids_known(view);
    Search search(view, budget, fitted_weights(), random_for(view.sight(), seed));
    return Adviser(search, std::vector(focus.choice.size() > 1 ? 1 : 0, focus.choice))
        .advice(focus);
}

PerPlace<std::array<double, 53>> beliefs(const View& view, std::uint64_t seed) {
    const Rules& rules = view.rules();
    const Policy policy(rules, fitted_weights().policy);
    Determinizer determinizer(view, policy, fitted_weights());
    Random random = random_for(view.sight(), seed);
    PerPlace<Cards> known{};
    known[view.seat()] = view.hand();
    // Cards that the seat has passed count as their receiver's even before they arrive.
    for (Seat other = 0; other < rules.players && view.phase() == Phase::passing; ++other) {
        known[other] |= determinizer.state().known_passes[other].received &
                        determinizer.state().known_passes[view.seat()].given;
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
