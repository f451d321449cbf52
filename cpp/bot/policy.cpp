#include "bot/policy.hpp"

#include <algorithm>
#include <cmath>

#include "platform/isa.hpp"

namespace heartless::bot {
namespace {

HEARTLESS_INLINE Ratings rate_cards(const Policy& policy, const RolloutState& state, Cards cards) {
    const Network& network = policy.network(state);
    const Features features(policy.rules(), policy.worths(), state);
    const Row moment = network.plus({}, features.of_moment());
    Ratings ratings;
    while (cards != 0) {
        const Suit suit = suit_of(lowest(cards));
        const Row shared = network.plus(moment, features.of_suit(suit));
        for (const Card card : Each(cards & all_of(suit))) {
            ratings.cards[ratings.size] = card;
            ratings.values[ratings.size++] =
                network.rating(network.plus(shared, features.of_card(card)));
        }
        cards &= ~all_of(suit);
    }
    return ratings;
}

#ifdef HEARTLESS_X86_TARGETS
[[gnu::flatten, gnu::target(HEARTLESS_AVX2)]] Ratings rate_avx2(const Policy& policy,
                                                                const RolloutState& state,
                                                                Cards cards) {
    return rate_cards(policy, state, cards);
}
#endif

Ratings rate_portable(const Policy& policy, const RolloutState& state, Cards cards) {
    return rate_cards(policy, state, cards);
}

}  // namespace

Card Ratings::best() const {
    return cards[std::max_element(values.begin(), values.begin() + size) - values.begin()];
}

std::array<float, Ratings::most> Ratings::chances(float softness) const {
    const int top = *std::max_element(values.begin(), values.begin() + size);
    const float unit = softness * Network::rating_unit;
    std::array<float, most> shares{};
    float sum = 0;
    for (int i = 0; i < size; ++i) {
        shares[i] = std::exp(static_cast<float>(values[i] - top) / unit);
        sum += shares[i];
    }
    for (int i = 0; i < size; ++i) shares[i] /= sum;
    return shares;
}

Policy::Policy(const Rules& rules, const Networks& networks)
    : rules_(&rules), networks_(&networks), worths_(rules), rate_(rate_portable) {
#ifdef HEARTLESS_X86_TARGETS
    if (chosen_isa() >= Isa::avx2) rate_ = rate_avx2;
#endif
}

Cards Policy::choices(const RolloutState& state) const {
    const Position& position = state.position;
    return distinct(
        worths_, state,
        state.owed > 0 ? position.hands[position.turn] : legal_cards(*rules_, position));
}

Card Policy::choose(const RolloutState& state) const {
    const Cards cards = choices(state);
    return (cards & (cards - 1)) == 0 ? lowest(cards) : rate(state, cards).best();
}

Cards Policy::pass(RolloutState& state, Seat giver, int size) const {
    state.position.turn = giver;
    Cards gift = 0;
    for (state.owed = size; state.owed > 0; --state.owed) {
        gift |= bit(choose(state));
        state.position.hands[giver] &= ~gift;
    }
    return gift;
}

void Policy::roll_out(RolloutState& state) const {
    while (!is_over(state.position)) play(state, choose(state));
}

}  // namespace heartless::bot
