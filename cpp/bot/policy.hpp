// The rollout policy: a fast player for every seat of a sampled deal. It sees only the hand of the
// seat to move.
#pragma once

#include <array>

#include "bot/features.hpp"
#include "game/random.hpp"
#include "game/sight.hpp"

namespace heartless::bot {

// The cards of one choice from low to high, each with the network's rating.
struct Ratings {
    static constexpr int most = 17;  // The longest hand.

    // How likely the policy thinks each card, if its ratings are divided by `softness`.
    std::array<float, most> chances(float softness = 1) const;

    // That of one of the cards.
    float chance_of(Card card, float softness) const;

    int size = 0;
    std::array<Card, most> cards;
    std::array<int, most> values;
};

// Gumbel noise for each card, which is added to its rating, so that a seat in effect draws its
// cards by their odds. Two rollouts with the same noise make the same slips, and their luck cancels
// when they are compared (common random numbers).
struct Noise {
    explicit Noise(Random& random);

    Card favourite(const Ratings& ratings, Seat seat) const;

    // The softmax temperature of each seat: how much the noise counts. At 0 it plays its best card.
    PerSeat<int> softness{};
    std::array<int, 64> liking{};
};

class Policy {
public:
    // Keeps references to both.
    Policy(const Rules& rules, const Network& network);

    const Rules& rules() const { return *rules_; }
    const Worths& worths() const { return worths_; }
    const Network& network() const { return *network_; }

    // What the seat remembers, with the other hands empty.
    RolloutState recall(const Sight& sight) const { return kernel_->recall(*this, sight); }

    // One card of each run of equals that the seat to move may play or pass.
    Cards choices(const RolloutState& state) const {
        return distinct(worths_, state.live | state.position.on_table, allowed(state));
    }

    // The cards that it may play or pass and that are the same as `card`, which is one of them.
    Cards equals(const RolloutState& state, Card card) const;

    Ratings rate(const RolloutState& state, Cards cards) const {
        return kernel_->rate(*this, state, cards);
    }
    Card choose(const RolloutState& state, const Noise& noise) const;

    void play(RolloutState& state, Card card) const { bot::play(*rules_, worths_, state, card); }

    // Plays on until the scores are settled.
    void roll_out(RolloutState& state, const Noise& noise) const {
        kernel_->roll_out(*this, state, noise);
    }

    // The hot code, as built for one instruction set.
    struct Kernel {
        RolloutState (*recall)(const Policy&, const Sight&);
        Ratings (*rate)(const Policy&, const RolloutState&, Cards);
        void (*roll_out)(const Policy&, RolloutState&, const Noise&);
    };

private:
    Cards allowed(const RolloutState& state) const {
        const Phase phase = state.owed > 0 ? Phase::passing : Phase::play;
        return cards_to_choose_from(*rules_, phase, state.position);
    }

    const Rules* rules_;
    const Network* network_;
    Worths worths_;
    const Kernel* kernel_;
};

}  // namespace heartless::bot
