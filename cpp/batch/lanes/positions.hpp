// A Position in each lane. All are at the same card of the same trick.
#pragma once

#include "batch/lanes/hand.hpp"

namespace heartless::HEARTLESS_LANES {

struct Played {
    Lanes suit;
    Lanes bit;
};

struct Positions {
    PerSeat<Hand> hands;  // Clockwise from the leader, so that all lanes play from the same one.
    PerSeat<Hand> taken;  // By seat, as the rest are.
    Hand widow;
    Hand on_table;
    PerSeat<Played> trick;
    PerSeat<Mask> has_trick;
    Lanes leader;
    Lanes first_trick_winner;
    Lanes capot;
    Mask broken;
    int trick_size;
    int tricks_left;  // With the one being played.
    bool first_trick;
};

inline void write_lane(const Rules& rules, Positions& positions, std::size_t lane,
                       const Position& start) {
    for (Seat seat = 0; seat < rules.players; ++seat) {
        write_lane(positions.hands[seat], lane,
                   start.hands[seat_after(start.leader, rules.players, seat)]);
        write_lane(positions.taken[seat], lane, start.taken[seat]);
        positions.has_trick[seat][lane] = has_seat(start.trick_winners, seat) ? -1 : 0;
    }
    for (int place = 0; place < start.trick_size; ++place) {
        positions.trick[place].suit[lane] = suit_of(start.trick[place]);
        positions.trick[place].bit[lane] =
            static_cast<std::int16_t>(1 << rank_of(start.trick[place]));
    }
    write_lane(positions.widow, lane, start.widow);
    write_lane(positions.on_table, lane, start.on_table);
    positions.leader[lane] = static_cast<std::int16_t>(start.leader);
    positions.first_trick_winner[lane] = static_cast<std::int16_t>(start.first_trick_winner);
    positions.capot[lane] = static_cast<std::int16_t>(start.capot);
    positions.broken[lane] = start.broken ? -1 : 0;
    positions.trick_size = start.trick_size;
    positions.tricks_left = count(start.hands[start.turn]);
    positions.first_trick = is_first_trick(start);
}

// Moves the lead `steps` seats on, and turns the hands with it: by each power of two in turn.
template <int Players>
HEARTLESS_INLINE void pass_lead(Positions& positions, Lanes steps) {
    positions.leader += steps;
    positions.leader -= (positions.leader >= each_lane(Players)) & each_lane(Players);
    for (int suit = 0; suit < suit_count; ++suit) {
        std::array<Lanes, Players> bits;
        for (int place = 0; place < Players; ++place) bits[place] = positions.hands[place][suit];
        for (int power = 1; power < Players; power *= 2) {
            const Mask turning = (steps & each_lane(power)) == each_lane(power);
            const std::array<Lanes, Players> before = bits;
            for (int place = 0; place < Players; ++place) {
                bits[place] = choose(turning, before[(place + power) % Players], before[place]);
            }
        }
        for (int place = 0; place < Players; ++place) positions.hands[place][suit] = bits[place];
    }
}

}  // namespace heartless::HEARTLESS_LANES
