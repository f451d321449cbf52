// The cards of one suit, sorted into groups that differ in nothing but rank.
#pragma once

#include <array>
#include <cstdint>

#include "game/rules.hpp"
#include "game/seats.hpp"
#include "solver/objective.hpp"

namespace heartless {

inline constexpr int most_in_suit = 14;

// What a card can do when it is discarded.
enum class Capture : std::uint8_t { nothing, joker, over_joker };

// A rough size of what a card or a trick carries, for move ordering.
enum class Stake : std::uint8_t { none, light, heavy, reward };

constexpr Stake stake_of(Tally tally) {
    if (tally.heavy() != 0) return Stake::heavy;
    if (tally.reward() != 0) return Stake::reward;
    return tally.penalty() + tally.tokens() != 0 ? Stake::light : Stake::none;
}

// All that the rules and the objective know of a card, but for its suit and rank.
struct Kind {
    Tally tally;
    Capture capture = Capture::nothing;
    bool barred_from_first_trick = false;  // As a discard, by a seat that has a choice.
    bool bars_heart_lead = false;          // While hearts are not broken.

    bool operator==(const Kind&) const = default;
};

// The cards of one kind in one hand.
struct Group {
    Kind kind;
    Seat owner = 0;
    Cards cards = 0;
};

struct Layout {
    Layout() = default;
    Layout(const Rules& rules, const Objective& objective, const PerSeat<Cards>& hands, Suit suit);

    std::array<Group, most_in_suit> groups{};  // By owner.
    int size = 0;
};

}  // namespace heartless
