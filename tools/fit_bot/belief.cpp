// The belief learns to tell a real deal from the same deal with two unseen cards swapped. That is
// pseudo-likelihood, which needs no sum over all the deals that fit. It also learns to name the
// style of each seat.
#include "bot/belief.hpp"

#include <cmath>
#include <iostream>
#include <memory>
#include <mutex>
#include <optional>
#include <utility>

#include "bot/mean.hpp"
#include "fits.hpp"
#include "learner.hpp"
#include "table.hpp"

namespace heartless::bot {
namespace {

constexpr int views_a_thread = 128;
constexpr float least_slope = 0.001F;  // Below this, a swap has nothing left to teach.

constexpr PerStyle<double> practice_styles{0.55, 0.15, 0.2, 0.1};

// The odds of the styles must say what a seat has shown, and not which style is common.
double rarity_of(Style style) {
    const double share = practice_styles[index_of(style)];
    return 1 / (odd_seat_chance + (1 - odd_seat_chance) * style_count * share);
}

// The slopes of the loss with everything that goes into the rating of one other seat's hand.
class HandSlopes {
public:
    HandSlopes(const Network& network, BeliefFeatures features, Style style, Cards cards)
        : features_(std::move(features)),
          style_(style),
          odds_(fit_of_styles(network, features_)),
          rater_(network, features_, style),
          real_(rater_.rate(cards)) {}

    Cards possible() const { return features_.possible(); }
    RatedHand traded(Card out, Card in) const {
        RatedHand hand = real_;
        hand.make(rater_.trade(real_, out, in));
        return hand;
    }
    int gain(const RatedHand& traded) const { return traded.whole - real_.whole; }

    // The loss rises by `slope` with the rating of `traded`, and falls with the real hand's.
    void add_trade(const RatedHand& traded, float slope) {
        const auto active = add_hand(traded, slope);
        traded_slope_ += slope;
        for (const Card card : Each(traded.cards ^ real_.cards)) {
            const Suit suit = suit_of(card);
            cards_[card].add(contains(traded.cards, card) ? 1 : -1, slope, active[suit]);
            length_in(traded, suit).add(1, slope, active[suit]);
            length_in(real_, suit).add(-1, slope, active[suit]);
        }
    }

    // A card of a full hand is in many swaps, which say much the same, so they share a weight.
    void note(Gradient& gradient) {
        add_hand(real_, -traded_slope_);
        for (const Card card : Each(real_.cards)) add(cards_[card].together, suits_[suit_of(card)]);
        for (const Suit suit : all_suits) add(length_in(real_, suit).together, suits_[suit]);

        const float weight = 1.0F / static_cast<float>(1 + features_.hand_size());
        const auto weighed = [weight](const Floats& slopes) {
            Floats product{};
            add(product, slopes, weight);
            return product;
        };
        const auto seat = features_.of_seat();
        const auto suits = features_.of_suits();
        gradient.begin(BeliefFeatures::apart, seat, suits);
        each_part([&](Suit suit, const auto& rows, const Part& part) {
            gradient.note(suit, rows, weight * part.apart);
        });
        gradient.finish();
        gradient.begin(BeliefFeatures::together, seat, suits);
        each_part([&](Suit, const auto& rows, const Part& part) {
            gradient.note_features(rows, weighed(part.together));
        });
        for (const Suit suit : all_suits) gradient.note_suit(suit, weighed(suits_[suit]));
        gradient.note_output(weighed(output_));
        gradient.finish();

        gradient.begin(BeliefFeatures::styles, seat, suits);
        for (const Style style : every_style) {
            const auto slope = static_cast<float>(rarity_of(style_) *
                                                  (odds_[index_of(style)] - (style == style_)));
            for (const Suit suit : all_suits) gradient.note(suit, features_.of_style(style), slope);
        }
        gradient.finish();
    }

private:
    static constexpr std::array all_suits{clubs, diamonds, hearts, spades};

    struct Part {
        void add(float sign, float slope, const Floats& active) {
            apart += sign * slope;
            bot::add(together, active, sign);
        }

        float apart = 0;
        Floats together{};
    };

    Part& length_in(const RatedHand& hand, Suit suit) {
        return lengths_[suit][count(hand.cards & all_of(suit))];
    }

    // Returns the slope with each suit's layer, as `Gradient::note_suit` takes it.
    std::array<Floats, suit_count> add_hand(const RatedHand& hand, float slope) {
        std::array<Floats, suit_count> active;
        Layer whole{};
        for (const Layer& layer : hand.layers) {
            for (int i = 0; i < layer_size; ++i) whole[i] += layer[i];
        }
        for (const Suit suit : all_suits) {
            const Layer& own = hand.layers[suit];
            Layer seen = whole;
            std::copy_n(own.begin(), RatedHand::suit_units, seen.begin());
            for (int i = 0; i < layer_size; ++i) active[suit][i] = seen[i] > 0 ? slope : 0;
            for (int i = 0; i < layer_size; ++i) output_[i] += active[suit][i] * own[i];
            add(suits_[suit], active[suit]);
        }
        return active;
    }

    template <typename Action>
    void each_part(const Action& action) const {
        for (const Card card : Each(possible())) {
            action(suit_of(card), features_.of_card(card, style_), cards_[card]);
        }
        for (const Suit suit : all_suits) {
            const int length = count(real_.cards & all_of(suit));
            for (int near = std::max(length - 1, 0); near <= length + 1; ++near) {
                action(suit, features_.of_length(suit, near, style_), lengths_[suit][near]);
            }
        }
    }

    BeliefFeatures features_;
    Style style_;
    PerStyle<double> odds_;
    HandRater rater_;
    RatedHand real_;
    float traded_slope_ = 0;
    std::array<Part, 64> cards_{};
    std::array<std::array<Part, lane_width>, suit_count> lengths_{};
    std::array<Floats, suit_count> suits_{};
    Floats output_{};
};

// The view of the seat to move, within a real deal.
class Example {
public:
    Example(const Policy& policy, const Network& network, const RolloutState& state,
            std::span<const Play> plays) {
        const Seat observer = state.position.turn;
        Cards unseen =
            state.live & ~state.position.hands[observer] & ~state.position.taken[observer];
        allowed_[widow_place] = unseen & ~state.known_passes[observer].given;
        for (const Seat other : Each(all_seats(policy.rules().players) & ~seat_bit(observer))) {
            shares_[other] = state.position.hands[other];
            hands_[other] = std::make_unique<HandSlopes>(
                network,
                BeliefFeatures(policy.rules(), policy.worths(), state, plays, observer, other),
                state.styles.of_seat[other], shares_[other]);
            allowed_[other] = hands_[other]->possible();
            unseen &= ~shares_[other];
        }
        shares_[widow_place] = unseen;
    }

    // Returns the mean loss of a swap, in bits: 1 for a belief that knows nothing.
    double study(Gradient& gradient) {
        for (int one = 0; one < place_count; ++one) {
            for (int other = 0; other < one; ++other) {
                for (const Card a : Each(shares_[one] & allowed_[other])) {
                    for (const Card b : Each(shares_[other] & allowed_[one]))
                        swap(one, a, other, b);
                }
            }
        }
        for (const auto& hand : hands_) {
            if (hand) hand->note(gradient);
        }
        return swaps_ == 0 ? 1 : loss_ / swaps_;
    }

private:
    // `one` may be the widow, which is the last place and has no rating.
    void swap(int one, Card a, int other, Card b) {
        const RatedHand first = hands_[one] ? hands_[one]->traded(a, b) : RatedHand{};
        const RatedHand second = hands_[other]->traded(b, a);
        const int gain = (hands_[one] ? hands_[one]->gain(first) : 0) + hands_[other]->gain(second);
        const float mistaken = 1 / (1 + std::exp(static_cast<float>(-gain) / Network::rating_unit));
        loss_ -= std::log2(1.000001F - mistaken);
        ++swaps_;
        if (mistaken < least_slope) return;
        if (hands_[one]) hands_[one]->add_trade(first, mistaken);
        hands_[other]->add_trade(second, mistaken);
    }

    PerPlace<std::unique_ptr<HandSlopes>> hands_;
    PerPlace<Cards> shares_{};
    PerPlace<Cards> allowed_{};
    double loss_ = 0;
    int swaps_ = 0;
};

// Which of equal cards a seat plays. The policy takes the lowest, and a belief that counted on that
// would be lost among players who do not.
enum class Habit : std::uint8_t { lowest, highest, any };

Habit draw_habit(Random& random) { return static_cast<Habit>(std::min<int>(random.below(4), 2)); }

Card pick(Cards equals, Habit habit, Random& random) {
    if (habit == Habit::any) return random_card(equals, random);
    return habit == Habit::lowest ? lowest(equals) : highest(equals);
}

// Learns from a few views of one deal, and adds their losses to `losses`.
void study_deal(const Policy& policy, const Network& network, Gradient& gradient, Random& random,
                std::vector<double>& losses) {
    std::vector<Play> plays;
    const SeatStyles styles = draw_styles(policy.rules(), practice_styles, random);
    PerSeat<Habit> habits{};
    for (Habit& habit : habits) habit = draw_habit(random);
    for (Table table(policy, styles, Table::Kind::varied, random); !table.is_settled();) {
        const RolloutState& state = table.state();
        const Cards equals = policy.equals(state, table.choice());
        const Card card = pick(equals, habits[state.position.turn], random);
        if (state.owed == 0) {
            if (state.position.turn == 0 && random.below(3) == 0) {
                losses.push_back(Example(policy, network, state, plays).study(gradient));
            }
            plays.push_back(Play::of(policy.rules(), state, card));
        }
        table.make(card);
    }
}

double bits_a_swap(const Network& network, int deals) {
    const Syllabus games(fitted_weights().policy);
    Gradient unused(network);
    Random random(trial_seed, 0);
    std::vector<double> losses;
    for (int deal = 0; deal < deals; ++deal)
        study_deal(games.draw(random), network, unused, random, losses);
    Mean loss;
    for (const double each : losses) loss.add(each);
    return loss.mean();
}

}  // namespace

void fit_belief(const std::filesystem::path& folder, int steps) {
    const Network players = load(folder / "policy.weights", read_policy);
    const Syllabus games(players);
    const auto file = folder / "belief.weights";
    const auto start = exists(file) ? std::optional(load(file, read_belief)) : std::nullopt;
    Learner learner(BeliefFeatures::shape, folder / "belief.checkpoint", start ? &*start : nullptr);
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
        const std::string fitted = "by fit_bot, in " + std::to_string(learner.steps()) + " of " +
                                   std::to_string(steps) + " steps on the policy's play";
        tools::write_file(file, write_belief(learner.fitted_rows(), fitted));
        std::cerr << "step " << learner.steps() << ": " << std::exchange(loss, {}).mean()
                  << " bits a swap\n";
    }
}

void try_belief(const std::filesystem::path& folder, int deals) {
    const double bits = bits_a_swap(load(folder / "belief.weights", read_belief), deals);
    std::cout << bits << " bits a swap, and the built-in belief has "
              << bits_a_swap(fitted_weights().belief, deals) << '\n';
}

}  // namespace heartless::bot
