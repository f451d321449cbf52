#include "bot/belief.hpp"

#include <cmath>
#include <utility>

namespace heartless::bot {
namespace {

constexpr int swaps_a_card = 6;

// A swap that lowers the log of the odds is taken if it does so by less than one of these.
const auto tolerances = [] {
    std::array<int, 256> quantiles{};
    for (int i = 0; i < 256; ++i) {
        quantiles[i] = static_cast<int>(-std::log((i + 0.5) / 256) * Network::rating_unit);
    }
    return quantiles;
}();

}  // namespace

Belief::Belief(const Network& network, const Rules& rules, const Worths& worths,
               const RolloutState& state, std::span<const Play> plays, Seat observer)
    : is_uniform_(false) {
    for (const Seat other : Each(all_seats(rules.players) & ~seat_bit(observer))) {
        const BeliefFeatures features(rules, worths, state, plays, observer, other);
        const auto seat = features.of_seat();
        const auto suits = features.of_suits();
        const Layer whole = network.second(0, network.mixed(0, network.pooled(seat, suits)), seat);
        for (const Suit suit : {clubs, diamonds, hearts, spades}) {
            const Layer shared = network.second(0, whole, suits[suit]);
            const auto rating = [&](const BeliefFeatures::Rows& rows) {
                return network.rating(0, network.second(0, shared, rows));
            };
            const Cards cards = features.possible() & all_of(suit);
            for (const Card card : Each(cards))
                cards_[other][card] = rating(features.of_card(card));
            for (int length = 0; length <= std::min(count(cards), features.hand_size()); ++length) {
                lengths_[other][suit][length] = rating(features.of_length(suit, length));
            }
        }
    }
}

int Belief::trade(int place, Cards held, Card out, Card in) const {
    const int cards = cards_[place][in] - cards_[place][out];
    if (suit_of(out) == suit_of(in)) return cards;
    const auto change = [&](Card card, int by) {
        const auto& ratings = lengths_[place][suit_of(card)];
        const int length = count(held & all_of(suit_of(card)));
        return ratings[length + by] - ratings[length];
    };
    return cards + change(out, -1) + change(in, 1);
}

int Belief::gain(const PerPlace<Cards>& shares, Card one, int its_place, Card other,
                 int other_place) const {
    return trade(its_place, shares[its_place], one, other) +
           trade(other_place, shares[other_place], other, one);
}

void Belief::stir(PerPlace<Cards>& shares, const PerPlace<Cards>& allowed, Random& random) const {
    if (is_uniform_) return;
    std::array<Card, 64> cards{};
    std::array<int, 64> places{};
    int size = 0;
    for (int place = 0; place < place_count; ++place) {
        for (const Card card : Each(shares[place])) {
            cards[size] = card;
            places[size++] = place;
        }
    }
    for (int step = 0; step < swaps_a_card * size; ++step) {
        const int i = step % size;
        const std::uint32_t luck = random.next();
        const int j = static_cast<int>((luck >> 16) * size >> 16);
        const bool may = places[i] != places[j] && contains(allowed[places[j]], cards[i]) &&
                         contains(allowed[places[i]], cards[j]);
        if (!may ||
            gain(shares, cards[i], places[i], cards[j], places[j]) < -tolerances[luck & 255])
            continue;
        const Cards both = bit(cards[i]) | bit(cards[j]);
        shares[places[i]] ^= both;
        shares[places[j]] ^= both;
        std::swap(places[i], places[j]);
    }
}

}  // namespace heartless::bot
