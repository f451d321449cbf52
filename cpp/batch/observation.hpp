// What one seat can know of a deal, as zeros and ones. docs/batch.md explains each part.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>
#include <vector>

#include "batch/row.hpp"

namespace heartless {

struct ObservationPart {
    std::string_view name;
    std::size_t size;
};

// In the order written.
std::vector<ObservationPart> observation_parts(int players);

std::size_t observation_size(int players);

void observe(const Rules& rules, const Story& story, const Row& row, Seat seat, std::uint8_t* out);

}  // namespace heartless
