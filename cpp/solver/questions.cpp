#include "solver/questions.hpp"

#include <numeric>

#include "game/words.hpp"
#include "heartless/errors.hpp"

namespace heartless {
namespace {

constexpr int most_memory_mb = 1 << 20;

void check_in_play(Phase phase) {
    if (phase == Phase::passing || phase == Phase::bidding) {
        throw InvalidQuestion(
            words("this needs a state in play, and the ",
                  phase == Phase::passing ? "passing" : "bidding", " is not finished"),
            "not-in-play");
    }
}

Seat seat_to_play(Phase phase, const Position& position) {
    if (phase != Phase::over) return position.turn;
    throw InvalidQuestion("the deal is over, so no seat is to play: name one", "deal-over");
}

}  // namespace

std::size_t read_memory_mb(const Value& memory_mb) {
    return read_number<InvalidQuestion>(memory_mb, "memory_mb", 1, most_memory_mb);
}

int read_threads(const Value& threads) {
    return read_number<InvalidQuestion>(threads, "threads", 1, most_threads);
}

int read_depth(const Value& depth) { return read_number<InvalidQuestion>(depth, "depth", 0); }

api::Side read_asked_side(const Value& side, int players, std::string_view what) {
    try {
        return side.is_null() ? api::Side() : read_side(side, players, what);
    } catch (const InvalidDeal& error) {
        throw InvalidQuestion(error.what(), error.code);
    }
}

api::Side read_asked_seats(const Value& seats, int players) {
    const auto* list = seats.as<Value::List>();
    const auto* text =
        (list != nullptr && list->size() == 1 ? list->front() : seats).as<std::string>();
    if (text == nullptr || plain(*text) != "all") return read_asked_side(seats, players, "seats");
    api::Side everyone(players);
    std::iota(everyone.begin(), everyone.end(), 0);
    return everyone;
}

InvalidQuestion not_a_time_limit(const Value& given) {
    return InvalidQuestion{words("time_limit must be 0 or more seconds, not ", shown(given))};
}

void check_time_limit(Seconds seconds) {
    if (seconds && !is_time_limit(*seconds)) throw not_a_time_limit(*seconds);
}

const Position& position_in_play(const State& state) {
    check_in_play(state.phase());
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

Seat seat_asked_of(const State& state, std::optional<Seat> seat) {
    if (!seat) return seat_to_play(state.phase(), state.position());
    return read_seat<InvalidQuestion>(*seat, state.rules().players, "seat");
}

Problem problem_of(const Rules& rules, Phase phase, const Position& position,
                   const std::vector<Seat>& side) {
    check_in_play(phase);
    Seats seats = side.empty() ? rules.side_of(seat_to_play(phase, position)) : 0;
    for (const Seat seat : side)
        seats |= seat_bit(read_seat<InvalidQuestion>(seat, rules.players, "each of side"));
    return {&rules, position, checked_side(rules, seats)};
}

Seat last_to_pass(const State& state, std::optional<Seat> seat) {
    if (state.phase() != Phase::passing) {
        throw InvalidQuestion("no seat has cards to pass", "passing-not-open");
    }
    const int players = state.rules().players;
    const Seat asked = seat_asked_of(state, seat);
    if (state.owed(asked) == 0) {
        throw InvalidQuestion(words(seat_name(asked, players), " has passed already"),
                              "passing-not-open");
    }
    for (const Seat other : Each(all_seats(players) & ~seat_bit(asked))) {
        if (state.owed(other) == 0) continue;
        throw InvalidQuestion(words("the best pass depends on all the others, and ",
                                    seat_name(other, players), " has yet to pass"),
                              "not-in-play");
    }
    if (state.setup().bidding) {
        throw InvalidQuestion("the bidding comes after this pass, and the solver does not bid",
                              "not-in-play");
    }
    return asked;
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
