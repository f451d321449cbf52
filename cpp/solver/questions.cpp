#include "solver/questions.hpp"

#include "game/words.hpp"
#include "heartless/errors.hpp"

namespace heartless {

const Position& position_in_play(const State& state) {
    if (state.phase() == Phase::passing || state.phase() == Phase::bidding) {
        throw InvalidQuestion(
            words("this needs a state in play, and the ",
                  state.phase() == Phase::passing ? "passing" : "bidding", " is not finished"),
            "not-in-play");
    }
    return state.position();
}

Seats checked_side(const Rules& rules, Seats seats) {
    if (seats == 0 || (seats & ~all_seats(rules.players)) != 0) {
        throw InvalidQuestion(words("a side is one or more seats from 0 to ", rules.players - 1));
    }
    if (rules.partners != Partners::pooled) return seats;
    if ((seats & ~pair_of(lowest(seats))) != 0) {
        throw InvalidQuestion("with pooled partners a side is North and South, or East and West");
    }
    return pair_of(lowest(seats));
}

void check_selfish_question(const Rules& rules) {
    if (rules.partners != Partners::none) {
        throw InvalidQuestion("partners play together, so there is no selfish play");
    }
}

void check_slam_question(const Rules& rules, const Position& position) {
    if (rules.has_capot && position.ending) {
        throw InvalidQuestion(
            "a slam in Polignac is every trick, and an ending does not say who won the earlier "
            "ones",
            "no-slam-question");
    }
    if (!rules.has_capot && rules.slam == Slam::none) {
        throw InvalidQuestion("there is no slam under these rules", "no-slam-question");
    }
}

void check_cards_to_avoid(const Rules& rules, Moves cards) {
    if (cards == 0) throw InvalidQuestion("name at least one card to avoid");
    if (const Moves strays = cards & ~rules.to_moves(rules.pack); strays != 0) {
        throw InvalidQuestion(words("this game's pack lacks ", move_names(strays)));
    }
}

}  // namespace heartless
