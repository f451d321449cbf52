// One objective on one deal: all that stays the same while its positions are searched.
#pragma once

#include <array>
#include <cstddef>

#include "solver/objective.hpp"
#include "solver/suits/graph.hpp"

namespace heartless {

inline constexpr int most_tricks = 17;

// A position at the start of a trick, in either game.
struct Spot {
    Suits suits;
    Standing standing;
    std::uint8_t leaders;  // One seat; in the relaxed game, any of several opponents.
    std::uint8_t tricks;   // Left to play.

    Load load_in_hands() const {
        return suits[0]->facts.load + suits[1]->facts.load + suits[2]->facts.load +
               suits[3]->facts.load;
    }
};

class Frame {
public:
    Frame(Rules game, const Objective& aim, const PerSeat<Cards>& dealt, const Cuts& shortcuts,
          Arena& arena, std::size_t relaxed_bytes)
        : rules(std::move(game)),
          objective(aim),
          hands(dealt),
          cuts(shortcuts),
          graph(rules, objective, hands, cuts, arena, relaxed_bytes) {
        for (int tricks = 1; tricks <= most_tricks; ++tricks) {
            extras_[tricks] = extras_[tricks - 1] + objective.every_trick +
                              (tricks == 1 ? objective.last_trick : Load()) +
                              (is_first(tricks) ? objective.first_trick : Load());
        }
    }

    // An ending is always shorter than a full deal.
    bool is_first(int tricks) const { return tricks == rules.hand_size; }

    bool has_relaxed_game() const {
        return cuts.relaxed_game && objective.is_one_seat() && !graph.is_full();
    }

    // Everything that is yet to be taken.
    Load load_left(const Spot& spot) const { return spot.load_in_hands() + extras_[spot.tricks]; }

    // What the trick that starts with `tricks` left carries besides its cards.
    Load extra(int tricks) const { return extras_[tricks] - extras_[tricks - 1]; }

    const Rules rules;
    const Objective objective;
    const PerSeat<Cards> hands;  // By the objective's seats.
    const Cuts cuts;
    Graph graph;

private:
    std::array<Load, most_tricks + 1> extras_{};
};

}  // namespace heartless
