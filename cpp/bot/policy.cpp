#include "bot/policy.hpp"

#include <algorithm>
#include <cmath>

#include "bot/recall.hpp"
#include "bot/simple.hpp"
#include "platform/isa.hpp"

namespace heartless::bot {
namespace {

// A simple seat follows fixed rules, but no two real players do so quite alike. So for each unit of
// its softness, it leaves this many choices in 256 to the network.
constexpr int simple_slips = 24;

HEARTLESS_INLINE Ratings rate_cards(const Policy& policy, const RolloutState& state, Cards cards) {
    const Network& network = policy.network();
    const Features features(policy.rules(), policy.worths(), state);
    const int task = features.task();
    const auto moment = features.of_moment();
    const auto suits = features.of_suits();
    const Layer whole =
        network.second(task, network.mixed(task, network.pooled(moment, suits)), moment);
    Ratings ratings;
    while (cards != 0) {
        const Suit suit = suit_of(lowest(cards));
        const Layer shared = network.second(task, whole, suits[suit]);
        for (const Card card : Each(cards & all_of(suit))) {
            ratings.cards[ratings.size] = card;
            ratings.values[ratings.size++] =
                network.rating(task, network.second(task, shared, features.of_card(card)));
        }
        cards &= ~all_of(suit);
    }
    return ratings;
}

HEARTLESS_INLINE void play_on(const Policy& policy, RolloutState& state, const Noise& noise) {
    while (!is_settled(policy.rules(), state.position, state.live))
        policy.play(state, policy.choose(state, noise));
}

HEARTLESS_INLINE RolloutState recall_from(const Policy& policy, const Sight& sight) {
    return recalled(policy.rules(), policy.worths(), sight, [](const RolloutState&, Card) {});
}

RolloutState recall_portable(const Policy& policy, const Sight& sight) {
    return recall_from(policy, sight);
}

Ratings rate_portable(const Policy& policy, const RolloutState& state, Cards cards) {
    return rate_cards(policy, state, cards);
}

void roll_out_portable(const Policy& policy, RolloutState& state, const Noise& noise) {
    play_on(policy, state, noise);
}

#ifdef HEARTLESS_X86_TARGETS
[[gnu::flatten, gnu::target(HEARTLESS_AVX2)]] RolloutState recall_avx2(const Policy& policy,
                                                                       const Sight& sight) {
    return recall_from(policy, sight);
}

[[gnu::flatten, gnu::target(HEARTLESS_AVX2)]] Ratings rate_avx2(const Policy& policy,
                                                                const RolloutState& state,
                                                                Cards cards) {
    return rate_cards(policy, state, cards);
}

[[gnu::flatten, gnu::target(HEARTLESS_AVX2)]] void roll_out_avx2(const Policy& policy,
                                                                 RolloutState& state,
                                                                 const Noise& noise) {
    play_on(policy, state, noise);
}
#endif

const Policy::Kernel& chosen_kernel() {
    static constexpr Policy::Kernel portable{recall_portable, rate_portable, roll_out_portable};
#ifdef HEARTLESS_X86_TARGETS
    static constexpr Policy::Kernel avx2{recall_avx2, rate_avx2, roll_out_avx2};
    if (chosen_isa() >= Isa::avx2) return avx2;
#endif
    return portable;
}

// Quantiles of the Gumbel distribution. Adding such noise to the ratings and taking the highest
// draws a card by its softmax probability (the Gumbel-max trick).
const auto gumbel = []() noexcept {
    std::array<int, 256> quantiles{};
    for (int i = 0; i < 256; ++i) {
        quantiles[i] =
            static_cast<int>(-std::log(-std::log((i + 0.5) / 256)) * Network::rating_unit);
    }
    return quantiles;
}();

}  // namespace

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

float Ratings::chance_of(Card card, float softness) const {
    return chances(softness)[std::find(cards.begin(), cards.begin() + size, card) - cards.begin()];
}

Noise::Noise(Random& random) {
    for (int first = 0; first < 64; first += 4) {
        const std::uint32_t bytes = random.next();
        for (int i = 0; i < 4; ++i) liking[first + i] = gumbel[(bytes >> (8 * i)) & 255];
    }
}

Card Noise::favourite(const Ratings& ratings, Seat seat) const {
    const auto appeal = [&](int i) {
        return ratings.values[i] + softness[seat] * liking[ratings.cards[i]];
    };
    int best = 0;
    for (int i = 1; i < ratings.size; ++i) best = appeal(i) > appeal(best) ? i : best;
    return ratings.cards[best];
}

Policy::Policy(const Rules& rules, const Network& network)
    : rules_(&rules), network_(&network), worths_(rules), kernel_(&chosen_kernel()) {}

Cards Policy::equals(const RolloutState& state, Card card) const {
    const Cards kept = choices(state);
    Cards same = 0;
    for (const Card other : Each(allowed(state))) {
        if (stand_in(kept, other) == stand_in(kept, card)) same |= bit(other);
    }
    return same;
}

Card Policy::choose(const RolloutState& state, const Noise& noise) const {
    const Cards cards = choices(state);
    if ((cards & (cards - 1)) == 0) return lowest(cards);
    const Position& position = state.position;
    const Seat seat = position.turn;
    if (state.styles.of_seat[seat] == Style::simple) {
        const Card card = state.owed > 0 ? simple_pass(*rules_, position.hands[seat])
                                         : simple_card(*rules_, position);
        const int slips = std::min(simple_slips * noise.softness[seat], 255);
        if (noise.liking[card] >= gumbel[slips]) return card;
    }
    return noise.favourite(rate(state, cards), seat);
}

}  // namespace heartless::bot
