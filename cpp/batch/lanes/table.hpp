// A Position in each lane. All are at the same card of the same trick.
#pragma once

#include "batch/lanes/hand.hpp"

namespace heartless::HEARTLESS_LANES {

struct Played {
    Lanes suit;
    Lanes bit;
};

struct Table {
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

inline void write_lane(const Rules& rules, Table& table, std::size_t lane, const Position& start) {
    for (Seat seat = 0; seat < rules.players; ++seat) {
        write_lane(table.hands[seat], lane,
                   start.hands[seat_after(start.leader, rules.players, seat)]);
        write_lane(table.taken[seat], lane, start.taken[seat]);
        table.has_trick[seat][lane] = has_seat(start.trick_winners, seat) ? -1 : 0;
    }
    for (int place = 0; place < start.trick_size; ++place) {
        table.trick[place].suit[lane] = suit_of(start.trick[place]);
        table.trick[place].bit[lane] = static_cast<std::int16_t>(1 << rank_of(start.trick[place]));
    }
    write_lane(table.widow, lane, start.widow);
    write_lane(table.on_table, lane, start.on_table);
    table.leader[lane] = static_cast<std::int16_t>(start.leader);
    table.first_trick_winner[lane] = static_cast<std::int16_t>(start.first_trick_winner);
    table.capot[lane] = static_cast<std::int16_t>(start.capot);
    table.broken[lane] = start.broken ? -1 : 0;
    table.trick_size = start.trick_size;
    table.tricks_left = count(start.hands[start.turn]);
    table.first_trick = is_first_trick(start);
}

// Moves the lead `steps` seats on, and turns the hands with it: by each power of two in turn.
template <int Players>
HEARTLESS_INLINE void pass_lead(Table& table, Lanes steps) {
    table.leader += steps;
    table.leader -= (table.leader >= each_lane(Players)) & each_lane(Players);
    for (int suit = 0; suit < suit_count; ++suit) {
        std::array<Lanes, Players> bits;
        for (int place = 0; place < Players; ++place) bits[place] = table.hands[place][suit];
        for (int power = 1; power < Players; power *= 2) {
            const Mask turning = (steps & each_lane(power)) == each_lane(power);
            const std::array<Lanes, Players> before = bits;
            for (int place = 0; place < Players; ++place) {
                bits[place] = choose(turning, before[(place + power) % Players], before[place]);
            }
        }
        for (int place = 0; place < Players; ++place) table.hands[place][suit] = bits[place];
    }
}

}  // namespace heartless::HEARTLESS_LANES
