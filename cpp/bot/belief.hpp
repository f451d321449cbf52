// Where the unseen cards probably lie, given the passes and the plays.
//
// A network rates each card for each other seat, and each length that a suit of its hand may have.
// Among the deals that fit, the log of a deal's odds is the sum of the ratings that hold in it.
#pragma once

#include <array>
#include <span>

#include "bot/allotment.hpp"
#include "bot/belief_features.hpp"

namespace heartless::bot {

class Belief {
public:
    // Every deal is as likely as any other.
    Belief() = default;

    Belief(const Network& network, const Rules& rules, const Worths& worths,
           const RolloutState& state, std::span<const Play> plays, Seat observer);

    // How much the log of the odds of `shares` rises if two cards change places, in the network's
    // `rating_unit`.
    int gain(const PerPlace<Cards>& shares, Card one, int its_place, Card other,
             int other_place) const;

    // Turns a uniform deal into one drawn by these odds, or nearly: it offers each card a few
    // swaps, and takes them by the rule of Metropolis.
    void stir(PerPlace<Cards>& shares, const PerPlace<Cards>& allowed, Random& random) const;

private:
    int trade(int place, Cards held, Card out, Card in) const;

    bool is_uniform_ = true;
    PerPlace<std::array<int, 64>> cards_{};
    PerPlace<std::array<std::array<int, lane_width>, suit_count>> lengths_{};
};

}  // namespace heartless::bot
