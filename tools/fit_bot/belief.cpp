// The belief learns to tell a real deal from the same deal with two unseen cards swapped. That is
// pseudo-likelihood, which needs no sum over all the deals that fit.
#include "bot/belief.hpp"

#include <cmath>
#include <iostream>
#include <mutex>
#include <utility>

#include "bot/race.hpp"
#include "fits.hpp"
#include "learner.hpp"
#include "table.hpp"

namespace heartless::bot {
namespace {

constexpr int views_a_thread = 128;

// A seat's view within a real deal, and the slope of the loss with each rating.
class Example {
public:
    Example(const Policy& policy, const RolloutState& state, std::span<const Play> plays)
        : policy_(policy), state_(state), plays_(plays), observer_(state.position.turn) {
        const Rules& rules = policy.rules();
        Cards unseen =
            state.live & ~state.position.hands[observer_] & ~state.position.taken[observer_];
        allowed_[widow_place] = unseen & ~state.exchanges[observer_].given;
        for (const Seat other : Each(all_seats(rules.players) & ~seat_bit(observer_))) {
            shares_[other] = state.position.hands[other];
            allowed_[other] = features_of(other).possible();
            unseen &= ~shares_[other];
        }
        shares_[widow_place] = unseen;
    }

    // Returns the mean loss of a swap, in bits: 1 for a belief that knows nothing.
    double study(const Network& network, Gradient& gradient) {
        const Belief belief(network, policy_.rules(), policy_.worths(), state_, plays_, observer_);
        for (int one = 0; one < place_count; ++one) {
            for (int other = 0; other < one; ++other) swap_between(belief, one, other);
        }
        for (const Seat other : Each(all_seats(policy_.rules().players) & ~seat_bit(observer_))) {
            note(other, gradient);
        }
        return swaps_ == 0 ? 1 : loss_ / swaps_;
    }

private:
    BeliefFeatures features_of(Seat other) const {
        return {policy_.rules(), policy_.worths(), state_, plays_, observer_, other};
    }

    void swap_between(const Belief& belief, int one, int other) {
        for (const Card a : Each(shares_[one] & allowed_[other])) {
            for (const Card b : Each(shares_[other] & allowed_[one])) {
                const auto gain = static_cast<float>(belief.gain(shares_, a, one, b, other));
                const float mistaken = 1 / (1 + std::exp(-gain / Network::rating_unit));
                trade(one, a, b, mistaken);
                trade(other, b, a, mistaken);
                loss_ -= std::log2(1.000001F - mistaken);
                ++swaps_;
            }
        }
    }

    void trade(int place, Card out, Card in, float slope) {
        cards_[place][out] -= slope;
        cards_[place][in] += slope;
        if (suit_of(out) == suit_of(in)) return;
        for (const Card card : {out, in}) {
            auto& slopes = lengths_[place][suit_of(card)];
            const int length = count(shares_[place] & all_of(suit_of(card)));
            slopes[length] -= slope;
            slopes[length + (card == in ? 1 : -1)] += slope;
        }
    }

    // A card of a full hand is in many swaps, which say much the same, so they share a weight.
    void note(Seat other, Gradient& gradient) const {
        const BeliefFeatures features = features_of(other);
        const float weight = 1.0F / static_cast<float>(1 + features.hand_size());
        gradient.begin(0, features.of_seat(), features.of_suits());
        for (const Card card : Each(allowed_[other])) {
            gradient.note(suit_of(card), features.of_card(card), weight * cards_[other][card]);
        }
        for (const Suit suit : {clubs, diamonds, hearts, spades}) {
            for (int length = 0; length < lane_width; ++length) {
                const float slope = weight * lengths_[other][suit][length];
                if (slope != 0) gradient.note(suit, features.of_length(suit, length), slope);
            }
        }
        gradient.finish();
    }

    const Policy& policy_;
    const RolloutState& state_;
    std::span<const Play> plays_;
    Seat observer_;
    PerPlace<Cards> shares_{};
    PerPlace<Cards> allowed_{};
    PerPlace<std::array<float, 64>> cards_{};
    PerPlace<std::array<std::array<float, lane_width>, suit_count>> lengths_{};
    double loss_ = 0;
    int swaps_ = 0;
};

// Learns from a few views of one deal, and adds their losses to `losses`.
void study_deal(const Policy& policy, const Network& network, Gradient& gradient, Random& random,
                std::vector<double>& losses) {
    std::vector<Play> plays;
    for (Table table(policy, Table::Company::varied, random); !table.is_settled();) {
        const RolloutState& state = table.state();
        const Card card = table.choice();
        if (state.owed == 0) {
            if (random.below(12) == 0) {
                losses.push_back(Example(policy, state, plays).study(network, gradient));
            }
            plays.push_back(Play::of(policy.rules(), state, card));
        }
        table.make(card);
    }
}

}  // namespace

void fit_belief(const std::filesystem::path& folder, int steps) {
    const Learner players(Features::shape, folder / "policy.checkpoint");
    const Syllabus games(players.network());
    Learner learner(BeliefFeatures::shape, folder / "belief.checkpoint");
    Mean loss;
    std::mutex mutex;
    while (learner.steps() < steps) {
        const double left = 1 - static_cast<double>(learner.steps()) / steps;
        learner.step(static_cast<float>(0.00003 + 0.003 * left), [&](auto& gradient, auto& random) {
            std::vector<double> losses;
            while (losses.size() < views_a_thread) {
                study_deal(games.draw(random), learner.network(), gradient, random, losses);
            }
            const std::scoped_lock lock(mutex);
            for (const double each : losses) loss.add(each);
        });
        if (learner.steps() % 1000 != 0 && learner.steps() < steps) continue;
        learner.save();
        learner.write(folder / "belief.inc");
        std::cerr << "step " << learner.steps() << ": " << std::exchange(loss, {}).mean()
                  << " bits a swap\n";
    }
}

}  // namespace heartless::bot
