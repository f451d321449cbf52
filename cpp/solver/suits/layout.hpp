// The cards of one suit, sorted into groups.
#pragma once

#include <array>
#include <cstdint>

#include "game/rules.hpp"
#include "game/seats.hpp"
#include "solver/cuts.hpp"
#include "solver/objective.hpp"

namespace heartless {

inline constexpr int most_in_suit = 14;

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
    bool is_joker = false;
    bool barred_from_first_trick = false;  // As a discard, by a seat that has a choice.
    bool bars_heart_lead = false;          // While hearts are not broken.

    // The same for kinds that differ only in how small a penalty they carry.
    Kind ungraded() const;

    bool operator==(const Kind&) const = default;
};

// Cards in one hand that an opponent in the relaxed game need not tell apart. They are of one kind,
// or else *graded*: alike but for a penalty that rises with their rank, as in Spot Hearts.
struct Group {
    Seat owner = 0;
    Cards cards = 0;
};

// The hands may overlap, and then the layout serves each deal that gives every seat a part of its
// own.
struct Layout {
    // Whether there is room for the groups of such hands. There is if they do not overlap.
    static bool has_room(const Rules& rules, const Objective& objective,
                         const PerSeat<Cards>& hands);

    Layout() = default;
    Layout(const Rules& rules, const Objective& objective, const PerSeat<Cards>& hands, Suit suit,
           const Cuts& cuts);

    // The lowest rank with the same kind, which so names the kind.
    int name_of(const Kind& kind) const;

    // By seat and rank: a small number, which is the same only for one holder and kind.
    PerSeat<std::array<std::uint8_t, most_in_suit>> labels{};
    std::array<Kind, most_in_suit> kinds{};    // By rank.
    std::array<Group, most_in_suit> groups{};  // By owner.
    int size = 0;
    bool is_graded = false;  // Whether any group is.
};

}  // namespace heartless
