// The fast player that plays out sampled deals. It sees only the hand of the seat to move.
#pragma once

#include <array>

#include "bot/network.hpp"

namespace heartless::bot {

// The cards of one choice from low to high, each with the network's rating.
struct Ratings {
    static constexpr int most = 17;  // The longest hand.

    Card best() const;

    // How likely the policy thinks each card, if its ratings are divided by `softness`.
    std::array<float, most> chances(float softness = 1) const;

    int size = 0;
    std::array<Card, most> cards;
    std::array<int, most> values;
};

class Policy {
public:
    // Keeps references to both.
    Policy(const Rules& rules, const Networks& networks);

    const Rules& rules() const { return *rules_; }
    const Worths& worths() const { return worths_; }

    // One card of each run of equals that the seat to move may play or pass.
    Cards choices(const Table& table) const;

    Ratings rate(const Table& table, Cards cards) const { return rate_(*this, table, cards); }
    Card choose(const Table& table) const;

    // Takes `size` cards from the hand of `giver`, and returns them.
    Cards pass(Table& table, Seat giver, int size) const;

    void play(Table& table, Card card) const { bot::play(*rules_, worths_, table, card); }
    void play_out(Table& table) const;

    const Network& network(const Table& table) const {
        return (*networks_)[network_for(*rules_, table)];
    }

private:
    const Rules* rules_;
    const Networks* networks_;
    Worths worths_;
    Ratings (*rate_)(const Policy&, const Table&, Cards);
};

}  // namespace heartless::bot
