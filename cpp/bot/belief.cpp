#include "bot/belief.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "platform/isa.hpp"

namespace heartless::bot {
namespace {

// In a round each card is offered one swap.
constexpr int first_rounds = 24;
constexpr int rounds_between = 4;

// Simulated annealing: the log of the odds is divided by a temperature, the heat. A walk starts out
// hot and then cools, or it would stick where it began. It stays a little warm, since no real
// player is quite like the policy.
constexpr int heat_unit = 16;
constexpr int last_heat = 18;
constexpr int first_extra_heat = 24;

// Quantiles of the exponential distribution. A swap that lowers the log of the odds is taken if it
// does so by less than one of these, drawn at random. That is the Metropolis rule, in integers.
const auto tolerances = []() noexcept {
    std::array<int, 256> quantiles{};
    for (int i = 0; i < 256; ++i) {
        quantiles[i] = static_cast<int>(-std::log((i + 0.5) / 256) * Network::rating_unit);
    }
    return quantiles;
}();

}  // namespace

PerStyle<double> fit_of_styles(const Network& network, const BeliefFeatures& features) {
    constexpr int task = BeliefFeatures::styles;
    const auto seat = features.of_seat();
    const auto suits = features.of_suits();
    const Layer whole =
        network.second(task, network.mixed(task, network.pooled(seat, suits)), seat);
    PerStyle<int> ratings{};
    for (const auto& suit : suits) {
        const Layer shared = network.second(task, whole, suit);
        for (const Style style : every_style) {
            ratings[index_of(style)] +=
                network.rating(task, network.second(task, shared, features.of_style(style)));
        }
    }
    const int top = std::ranges::max(ratings);
    PerStyle<double> odds{};
    for (int i = 0; i < style_count; ++i) {
        odds[i] = std::exp(static_cast<double>(ratings[i] - top) / Network::rating_unit);
    }
    const double sum = std::accumulate(odds.begin(), odds.end(), 0.0);
    for (double& each : odds) each /= sum;
    return odds;
}

void RatedHand::make(const Trade& trade) {
    layers[suit_of(trade.out)] = trade.of_out;
    layers[suit_of(trade.in)] = trade.of_in;
    cards ^= bit(trade.out) | bit(trade.in);
    apart = trade.apart;
    whole = trade.whole;
}

HandRater::HandRater(const Network& network, const BeliefFeatures& features, Style style)
    : output_(&network.row(network.shape().output_of(BeliefFeatures::together)).weights) {
    constexpr int apart = BeliefFeatures::apart;
    constexpr int together = BeliefFeatures::together;
    const auto seat = features.of_seat();
    const auto suits = features.of_suits();
    const Layer pooled = network.pooled(seat, suits);
    const Layer of_seat = network.second(apart, network.mixed(apart, pooled), seat);
    const Layer of_hand = network.second(together, network.mixed(together, pooled), seat);
    for (const Suit suit : {clubs, diamonds, hearts, spades}) {
        suits_[suit] = network.second(together, of_hand, suits[suit]);
        const Layer shared = network.second(apart, of_seat, suits[suit]);
        const auto part = [&](const BeliefFeatures::Rows& rows) {
            return Part{network.second(together, {}, rows),
                        network.rating(apart, network.second(apart, shared, rows))};
        };
        const Cards cards = features.possible() & all_of(suit);
        for (const Card card : Each(cards)) cards_[card] = part(features.of_card(card, style));
        for (int length = 0; length <= std::min(count(cards), features.hand_size()); ++length) {
            lengths_[suit][length] = part(features.of_length(suit, length, style));
        }
    }
}

RatedHand HandRater::rate(Cards cards) const {
    RatedHand hand{suits_, cards};
    const auto add = [&](Suit suit, const Part& part) {
        for (int i = 0; i < layer_size; ++i) hand.layers[suit][i] += part.layer[i];
        hand.apart += part.rating;
    };
    for (const Card card : Each(cards)) add(suit_of(card), cards_[card]);
    for (const Suit suit : {clubs, diamonds, hearts, spades}) add(suit, length_of(cards, suit));
    const auto& [a, b, c, d] = hand.layers;
    hand.whole = hand.apart + together(a, b, c, d);
    return hand;
}

Trade HandRater::trade(const RatedHand& hand, Card out, Card in) const {
    const Cards cards = hand.cards ^ bit(out) ^ bit(in);
    const auto& [a, b, c, d] = hand.layers;
    std::array layers{&a, &b, &c, &d};
    Trade made;
    made.out = out;
    made.in = in;
    made.apart = hand.apart;
    const auto change = [&](Card card, int sign, Layer& changed) {
        const Suit suit = suit_of(card);
        const Part& own = cards_[card];
        const Part& before = length_of(hand.cards, suit);
        const Part& after = length_of(cards, suit);
        const Layer& old = *layers[suit];
        Layer layer;
        for (int i = 0; i < layer_size; ++i) {
            layer[i] = static_cast<std::int16_t>(old[i] + sign * own.layer[i] + after.layer[i] -
                                                 before.layer[i]);
        }
        for (int i = 0; i < layer_size; ++i) changed[i] = layer[i];
        layers[suit] = &changed;
        made.apart += sign * own.rating + after.rating - before.rating;
    };
    change(out, -1, made.of_out);
    change(in, 1, made.of_in);
    made.whole = made.apart + together(*layers[0], *layers[1], *layers[2], *layers[3]);
    return made;
}

int HandRater::together(const Layer& a, const Layer& b, const Layer& c, const Layer& d) const {
    const auto active = [](int sum) {
        return std::max(static_cast<std::int16_t>(sum), std::int16_t{0});
    };
    Layer units;
    for (int i = 0; i < RatedHand::suit_units; ++i) {
        units[i] =
            static_cast<std::int16_t>(active(a[i]) + active(b[i]) + active(c[i]) + active(d[i]));
    }
    for (int i = RatedHand::suit_units; i < layer_size; ++i)
        units[i] = active(a[i] + b[i] + c[i] + d[i]);
    return weighted_sum(units, *output_);
}

Belief::Belief(const Network& network, const Rules& rules, const Worths& worths,
               const RolloutState& state, std::span<const Play> plays, Seat observer,
               const Demands* suspicions)
    : network_(&network), suspicions_(suspicions) {
    for (const Seat other : Each(all_seats(rules.players) & ~seat_bit(observer))) {
        features_[other].emplace(rules, worths, state, plays, observer, other);
    }
}

PerStyle<double> Belief::fit_of_styles(Seat other) const {
    const auto& features = features_[other];
    return features ? bot::fit_of_styles(*network_, *features) : PerStyle<double>{1};
}

void Belief::start(const PerPlace<Cards>& shares, const PerPlace<Cards>& allowed,
                   const SeatStyles& styles, Random& random) {
    for (Seat seat = 0; seat < max_players; ++seat) {
        const auto& features = features_[seat];
        if (!features) continue;
        auto& rater = raters_[seat][index_of(styles.of_seat[seat])];
        if (!rater) rater = std::make_unique<HandRater>(*network_, *features, styles.of_seat[seat]);
        rater_of_[seat] = rater.get();
    }
    allowed_ = allowed;
    placed_.clear();
    for (int place = 0; place < place_count; ++place) {
        const HandRater* rater = rater_of_[place];
        hands_[place] =
            rater != nullptr ? rater->rate(shares[place]) : RatedHand{.cards = shares[place]};
        for (const Card card : Each(shares[place])) placed_.emplace_back(card, place);
    }
    for (int left = first_rounds; left > 0; --left) {
        offer_swaps(last_heat + first_extra_heat * left * left / (first_rounds * first_rounds),
                    random);
    }
}

PerPlace<Cards> Belief::next(Random& random) {
    for (int round = 0; round < rounds_between; ++round) offer_swaps(last_heat, random);
    PerPlace<Cards> shares{};
    for (int place = 0; place < place_count; ++place) shares[place] = hands_[place].cards;
    return shares;
}

bool Belief::still_meets_suspicions(int one, int other, Cards swapped) const {
    return (*suspicions_)[one].is_met_by(hands_[one].cards ^ swapped) &&
           (*suspicions_)[other].is_met_by(hands_[other].cards ^ swapped);
}

Trade Belief::trade(int place, Card out, Card in) const {
    if (rater_of_[place] != nullptr) return rater_of_[place]->trade(hands_[place], out, in);
    return {.of_out{}, .of_in{}, .out = out, .in = in, .apart = 0, .whole = 0};
}

#ifdef HEARTLESS_X86_TARGETS
[[gnu::flatten, gnu::target(HEARTLESS_AVX2)]] void Belief::offer_swaps_avx2(int heat,
                                                                            Random& random) {
    offer_each_card(heat, random);
}
#endif

void Belief::offer_swaps(int heat, Random& random) {
#ifdef HEARTLESS_X86_TARGETS
    if (chosen_isa() >= Isa::avx2) return offer_swaps_avx2(heat, random);
#endif
    offer_each_card(heat, random);
}

void Belief::offer_each_card(int heat, Random& random) {
    for (auto& [card, place] : placed_) {
        const std::uint32_t luck = random.next();
        auto& [other, other_place] = placed_[(luck >> 16) * placed_.size() >> 16];
        // One test for all three objections, since the processor cannot guess any of them.
        const Cards refused = ~allowed_[other_place] | hands_[other_place].cards;
        if (((bit(card) & refused) | (bit(other) & ~allowed_[place])) != 0) continue;
        if (suspicions_ != nullptr &&
            !still_meets_suspicions(place, other_place, bit(card) | bit(other)))
            continue;
        const Trade one = trade(place, card, other);
        const Trade two = trade(other_place, other, card);
        const int fall = hands_[place].whole + hands_[other_place].whole - one.whole - two.whole;
        if (fall > tolerances[luck & 255] * heat / heat_unit) continue;
        hands_[place].make(one);
        hands_[other_place].make(two);
        std::swap(place, other_place);
    }
}

}  // namespace heartless::bot
