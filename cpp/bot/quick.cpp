#include "bot/quick.hpp"

#include "bot/simple.hpp"
#include "bot/weights.hpp"
#include "game/allotment.hpp"

namespace heartless::bot {
namespace {

constexpr std::uint32_t bot_stream = 0xB07;

// The levels easy and beginner draw a card by the policy's ratings, at this softmax temperature. At
// a lower one, easy would play about as well as normal.
constexpr int softness = 4;

// A beginner recalls the last trick and the heavy cards, and never thinks of a slam.
void forget(const Policy& policy, const Sight& sight, RolloutState& state) {
    const Rules& rules = policy.rules();
    const auto old_tricks = static_cast<std::size_t>(std::max(state.position.tricks_played - 1, 0));
    for (const Move move : sight.plays.first(old_tricks * rules.players)) {
        state.live |= bit(rules.to_card(move)) & ~sight.played[sight.seat] & ~policy.worths().heavy;
    }
    state.voids = {};
    state.signs = {};
    state.takers = all_seats(rules.players);
    state.known_passes[sight.seat].received = 0;
}

Cards legal_cards_in(const Rules& rules, const Sight& sight) {
    return cards_to_choose_from(rules, sight.phase, sight.position);
}

bool is_one(Cards cards) { return (cards & (cards - 1)) == 0; }

}  // namespace

std::uint64_t key_of(const Sight& sight) {
    constexpr std::uint64_t odd = 0x9E37'79B9'7F4A'7C15;
    return sight.hand() * odd + sight.unseen;
}

Random random_for(const Sight& sight, std::uint64_t seed) {
    return {seed, key_of(sight), bot_stream};
}

QuickPlayer::QuickPlayer(const Rules& rules, QuickLevel level, std::uint64_t seed)
    : rules_(&rules), level_(level), seed_(seed) {
    if (level >= QuickLevel::beginner) policy_.emplace(rules, fitted_weights().policy);
}

Move QuickPlayer::choose(const Sight& sight, std::uint64_t seed, std::uint64_t key) const {
    const Rules& rules = *rules_;
    if (level_ == QuickLevel::random) {
        Random random(seed, key, bot_stream);
        return random_card(legal_moves(rules, sight.phase, sight.position), random);
    }
    if (sight.phase == Phase::bidding) return no_bid;
    if (const Cards legal = legal_cards_in(rules, sight); is_one(legal)) {
        return rules.to_move(lowest(legal));
    }
    if (policy_) return rules.to_move(drawn_card(*policy_, sight, {seed, key, bot_stream}));
    return rules.to_move(sight.phase == Phase::passing ? simple_pass(rules, sight.hand())
                                                       : simple_card(rules, sight.position));
}

Card QuickPlayer::drawn_card(const Policy& policy, const Sight& sight, Random random) const {
    RolloutState state = policy.recall(sight);
    if (level_ == QuickLevel::beginner) forget(policy, sight, state);
    Noise noise(random);
    noise.softness.fill(softness);
    return policy.choose(state, noise);
}

void write_chances(const Policy& policy, const Sight& sight, std::span<float, move_count> chances) {
    const Rules& rules = policy.rules();
    if (sight.phase == Phase::bidding) {
        chances[no_bid] = 1;
        return;
    }
    Cards cards = legal_cards_in(rules, sight);
    if (!is_one(cards)) {
        const RolloutState state = policy.recall(sight);
        cards = policy.choices(state);
        if (!is_one(cards)) {
            const Ratings ratings = policy.rate(state, cards);
            const auto shares = ratings.chances();
            for (int i = 0; i < ratings.size; ++i) {
                chances[rules.to_move(ratings.cards[i])] = shares[i];
            }
            return;
        }
    }
    chances[rules.to_move(lowest(cards))] = 1;
}

}  // namespace heartless::bot
