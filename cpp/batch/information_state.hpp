// What a seat sees of a deal, in OpenSpiel's terms. An observation is a Batch's. An information
// state, which `recalls` asks for, adds what that leaves out.
#pragma once

#include <cstdint>
#include <functional>
#include <string_view>
#include <utility>
#include <vector>

#include "heartless/state.hpp"

namespace heartless {

// The name and shape of each part of the flags, in the order written.
using TensorParts = std::vector<std::pair<std::string_view, std::vector<std::size_t>>>;

TensorParts information_parts(const api::Rules& rules, bool recalls);
std::vector<std::uint8_t> information_flags(const api::State& state, api::Seat seat, bool recalls);

// The same for a person to read, by name.
Value information_facts(const api::State& state, api::Seat seat, bool recalls);

using Shuffler = std::function<api::Cards(const api::Cards&)>;

// The cards as dealt, hand by hand, and then the moves, of a state that `seat` cannot tell from
// this one. All such states are equally likely.
std::vector<api::Move> resampled_history(const api::State& state, api::Seat seat,
                                         std::uint64_t seed, const Shuffler& shuffled);

}  // namespace heartless
