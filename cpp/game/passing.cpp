#include "game/passing.hpp"

#include "game/rules.hpp"
#include "game/words.hpp"
#include "heartless/errors.hpp"

namespace heartless {
namespace {

bool receives(Direction direction, int steps_away, int players) {
    switch (direction) {
        case Direction::left: return steps_away == 1;
        case Direction::right: return steps_away == players - 1;
        case Direction::across: return steps_away * 2 == players;
        case Direction::each: return true;
        case Direction::none: break;
    }
    return false;
}

}  // namespace

void check_passable_cards(const Rules& rules, int cards) {
    if (cards <= rules.hand_size - count(rules.unpassable)) return;
    throw InvalidRules(words("a hand of ", rules.hand_size, " cannot pass ", card_count(cards),
                             " if it holds the unpassable ",
                             move_names(rules.to_moves(rules.unpassable))));
}

Pass checked_pass(const Rules& rules, Pass pass) {
    if (pass.direction == Direction::none) {
        if (pass.size != 0) throw InvalidRules("the pass 'none' takes no number of cards");
        return pass;
    }
    if (pass.direction == Direction::across && rules.players % 2 != 0) {
        throw InvalidRules(words("no seat is across a table of ", rules.players, " players"));
    }
    const int receivers = pass.direction == Direction::each ? rules.players - 1 : 1;
    if (pass.size == 0) pass.size = (rules.usual_pass_size + receivers - 1) / receivers;
    if (pass.size < 0 || pass.size > rules.hand_size / receivers) {
        throw InvalidRules(words("a hand of ", rules.hand_size, " cannot pass ",
                                 card_count(pass.size), receivers > 1 ? " to each seat" : ""));
    }
    check_passable_cards(rules, pass.size * receivers);
    return pass;
}

std::optional<Direction> direction_of(Seat giver, Seats receivers, int players) {
    using enum Direction;
    for (const Direction direction : {left, right, across, each}) {
        Seats reached = 0;
        for (int steps = 1; steps < players; ++steps) {
            if (receives(direction, steps, players))
                reached |= seat_bit(seat_after(giver, players, steps));
        }
        if (reached == receivers) return direction;
    }
    return std::nullopt;
}

std::vector<PlannedPass> plan_passes(const Rules& rules, Pass pass, Seat dealer) {
    pass = checked_pass(rules, pass);
    check_seat(dealer, rules.players, "dealer");
    std::vector<PlannedPass> planned_passes;
    for (int turn = 1; turn <= rules.players; ++turn) {
        const Seat from = seat_after(dealer, rules.players, turn);
        for (int steps = 1; steps < rules.players; ++steps) {
            if (receives(pass.direction, steps, rules.players)) {
                planned_passes.push_back({from, seat_after(from, rules.players, steps), pass.size});
            }
        }
    }
    return planned_passes;
}

}  // namespace heartless
