// The objectives of all the seats at once. Unlike in objective.hpp, no seat is turned.
#pragma once

#include <algorithm>

#include "game/scoring.hpp"
#include "solver/search/bounds.hpp"

namespace heartless::selfish {

class Stakes {
public:
    Stakes(const Rules& rules, const Position& position) : players_(rules.players) {
        flags_.broken = position.broken;
        for (Seat seat = 0; seat < players_; ++seat) {
            const Task task = score_task(rules, position, seat_bit(seat));
            objectives_[seat] = task.objective;
            objectives_[seat].side = seat_bit(seat);
            paid_[seat] = task.paid;
            // A task drops only the flags that its own payoff ignores.
            for (const auto flag : {&NodeFlags::sweepers, &NodeFlags::grand, &NodeFlags::sun,
                                    &NodeFlags::trickless}) {
                for (const Seat later : Each(task.flags.*flag))
                    flags_.*flag |= seat_bit(seat_after(seat, players_, later));
            }
        }
    }

    // As they stand in the position.
    NodeFlags flags() const { return flags_; }
    const Scores& paid() const { return paid_; }

    // Cards and tricks are worth the same to every seat.
    const Objective& worths() const { return objectives_[0]; }

    int payoff(Seat seat, NodeFlags end) const { return objectives_[seat].payoff(own(seat, end)); }

    // The least that `seat` has yet to score, however anyone plays.
    HEARTLESS_INLINE int floor(Seat seat, NodeFlags flags, Tally left) const {
        return range_of_endings(objectives_[seat], own(seat, flags), left, Outlook()).low;
    }

    HEARTLESS_INLINE int floor_without_sweep(Seat seat, NodeFlags flags, Tally left) const {
        flags.sweepers &= ~seat_bit(seat);
        return floor(seat, flags, left);
    }

private:
    static NodeFlags own(Seat seat, NodeFlags flags) {
        flags.trickless &= seat_bit(seat);
        return flags;
    }

    int players_;
    PerSeat<Objective> objectives_{};
    NodeFlags flags_;
    Scores paid_{};
};

}  // namespace heartless::selfish
