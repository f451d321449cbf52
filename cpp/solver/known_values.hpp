// What a Solver has proven of the positions that it was asked about, and of those on their lines.
// The transposition table cannot serve for this: it forgets, and holds only the starts of tricks.
#pragma once

#include <limits>
#include <map>
#include <optional>

#include "solver/search/bounds.hpp"

namespace heartless {

inline constexpr Range any_value{std::numeric_limits<int>::min(), std::numeric_limits<int>::max()};

struct Known {
    Range range = any_value;
    // It holds the value to the bound that its player wants.
    std::optional<Card> card = {};
};

class KnownValues {
public:
    // Forgets everything if the position is not of the same deal and rules as the earlier ones.
    void turn_to(const Rules& rules, const Position& position);

    Known& of(const Position& position, Seats side);

private:
    struct Key {
        Position position;
        Seats side;

        bool operator<(const Key& other) const;
    };

    Rules rules_;
    PerSeat<Cards> dealt_{};  // As far as those positions show.
    std::map<Key, Known> known_;
};

}  // namespace heartless
