// Where the unseen cards probably lie, given the passes and the plays.
//
// Among the deals that fit, the log of a deal's odds is the sum of a network's ratings of the other
// hands. A hand is rated in two parts. Each card, and the length of each suit, has a rating by
// itself. They also add up to a hidden layer, which rates how well they go together: half of its
// units see one suit, and half the whole hand.
#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "bot/belief_features.hpp"
#include "game/shaped_allotment.hpp"

namespace heartless::bot {

// What would change in a hand that gave one card for another. Most trades are turned down, and a
// whole hand takes longer to copy than a trade to rate.
struct Trade {
    Layer of_out;  // The layers of the two cards' suits. If that is one suit, the second holds.
    Layer of_in;
    Card out;
    Card in;
    int apart;
    int whole;
};

// One of the hands that another seat may have.
struct RatedHand {
    static constexpr int suit_units = layer_size / 2;  // These come first in each layer.

    std::array<Layer, suit_count> layers{};
    Cards cards = 0;
    int apart = 0;  // The ratings of its cards and lengths.
    int whole = 0;  // Those and the hidden layer's: a log of odds, times `Network::rating_unit`.

    void make(const Trade& trade);
};

// How well each style fits what one other seat has done. They add up to 1.
PerStyle<double> fit_of_styles(const Network& network, const BeliefFeatures& features);

// What the network makes of one other seat's plays, if it plays in one style.
class HandRater {
public:
    // Keeps a reference to `network`.
    HandRater(const Network& network, const BeliefFeatures& features, Style style);

    RatedHand rate(Cards cards) const;
    Trade trade(const RatedHand& hand, Card out, Card in) const;

private:
    struct Part {
        Layer layer;
        int rating;
    };

    const Part& length_of(Cards cards, Suit suit) const {
        return lengths_[suit][count(cards & all_of(suit))];
    }
    int together(const Layer& a, const Layer& b, const Layer& c, const Layer& d) const;

    const Layer* output_;
    std::array<Layer, suit_count> suits_{};
    std::array<Part, 64> cards_{};  // Only those that the seat may hold are filled in.
    std::array<std::array<Part, lane_width>, suit_count> lengths_{};
};

// A Markov chain over the deals that fit the view (the Metropolis algorithm). Each step offers to
// swap two unseen cards. In the long run the walk comes to each deal as often as its odds say.
class Belief {
public:
    // Keeps references to all but `plays`.
    Belief(const Network& network, const Rules& rules, const Worths& worths,
           const RolloutState& state, std::span<const Play> plays, Seat observer,
           const Demands* suspicions = nullptr);

    // The observer knows itself to be sound.
    PerStyle<double> fit_of_styles(Seat other) const;

    // Starts a walk from a uniformly drawn deal, and goes on until it has forgotten that (burn-in).
    void start(const PerPlace<Cards>& shares, const PerPlace<Cards>& allowed,
               const SeatStyles& styles, Random& random);

    // Goes on to a deal that is not much like the last.
    PerPlace<Cards> next(Random& random);

private:
    void offer_swaps(int heat, Random& random);
    void offer_swaps_avx2(int heat, Random& random);
    void offer_each_card(int heat, Random& random);
    bool still_meets_suspicions(int one, int other, Cards swapped) const;
    Trade trade(int place, Card out, Card in) const;

    const Network* network_;
    const Demands* suspicions_;  // Null if there are none.
    PerSeat<std::optional<BeliefFeatures>> features_;
    PerSeat<PerStyle<std::unique_ptr<HandRater>>> raters_;  // Each is made when it is first needed.
    PerPlace<const HandRater*> rater_of_{};  // The widow has none: any cards are as likely there.
    PerPlace<RatedHand> hands_;
    PerPlace<Cards> allowed_{};
    std::vector<std::pair<Card, int>> placed_;
};

}  // namespace heartless::bot
