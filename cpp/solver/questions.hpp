// Which questions have an answer. Each check throws InvalidQuestion with the reason.
#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "game/fields.hpp"
#include "game/state.hpp"
#include "solver/solver.hpp"

namespace heartless {

inline constexpr int most_threads = 1024;

// These take a Value, so that whatever another language passes gets the same message.
std::size_t read_memory_mb(const Value& memory_mb);
int read_threads(const Value& threads);
int read_depth(const Value& depth);

// Each is empty for null. The seats may also be "all".
api::Side read_asked_side(const Value& side, int players, std::string_view what = "side");
api::Side read_asked_seats(const Value& seats, int players);

inline bool is_time_limit(double seconds) { return seconds >= 0; }  // NaN is none either.
InvalidQuestion not_a_time_limit(const Value& given);
void check_time_limit(Seconds seconds);

// The position of a state whose passing and bidding are done.
const Position& position_in_play(const State& state);

// The side that `seats` name: with pooled partners, either seat names its pair.
Seats checked_side(const Rules& rules, Seats seats);

// An empty `seat` is the seat to play, and an empty `side` is that seat with any partner.
Seat seat_asked_of(const State& state, std::optional<Seat> seat);
Problem problem_of(const Rules& rules, Phase phase, const Position& position,
                   const std::vector<Seat>& side);

// `problem(n)` for each n below `count`. An error says which it was.
template <typename MakeProblem>
auto problems_of(std::size_t count, const MakeProblem& problem) {
    std::vector<decltype(problem(count))> problems;
    problems.reserve(count);
    try {
        while (problems.size() < count) problems.push_back(problem(problems.size()));
    } catch (const InvalidQuestion& error) {
        throw InvalidQuestion(
            words("states[", std::to_string(problems.size()), "]: ", error.what()), error.code);
    }
    return problems;
}

// The seat that has cards left to pass, which must be the only one, and `seat` if that is given.
Seat last_to_pass(const State& state, std::optional<Seat> seat);

void check_selfish_question(const Rules& rules);
void check_slam_question(const Rules& rules, const Position& position);
void check_cards_to_avoid(const Rules& rules, Moves cards);

}  // namespace heartless
