// What one seat can know of a deal, as zeros and ones. docs/batch.md explains each part.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>
#include <vector>

#include "game/scoring.hpp"
#include "game/sight.hpp"

namespace heartless {

inline constexpr std::size_t card_flags = joker_move + 1;

struct ObservationPart {
    std::string_view name;
    std::size_t size;
};

// In the order written. Those of a match come last.
std::vector<ObservationPart> observation_parts(int players, bool match);

std::size_t observation_size(int players, bool match);

// `totals` are those of the match before this deal, or null to leave a match's parts out.
void observe(const Rules& rules, const Sight& sight, const Scores* totals, std::uint8_t* out);

}  // namespace heartless
