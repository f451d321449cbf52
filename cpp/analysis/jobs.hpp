// The named jobs of a study: what each asks of a deal, and the columns that hold its answer.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "heartless/solver.hpp"

namespace heartless::study {

inline constexpr std::array<std::string_view, 6> job_names{"value", "moves", "slams",
                                                           "avoid", "play",  "selfish"};

// What a caller has asked for. Whatever it left out is null.
struct Request {
    Value job;
    Value side;  // A list of seats, for a table of any size.
    Value level;
    bool has_cards = false;
    bool has_time_limit = false;
};

// The `job`, `side` and `level` as a study's plan keeps them. Seats are kept by number, or by
// letter if they were named so, which suits only a table of four. Throws InvalidQuestion.
Value read_question(const Request& request);

// The columns of a deal's row, for a `question` as above, with the `cards` that are to be avoided.
// The time limit is for the whole answer. Bots have none, and draw from `seed`.
Value answer(const Value& question, const api::State& state, std::uint64_t seed,
             api::Solver& solver, const Limits& limits);

}  // namespace heartless::study
