// The move-ordering networks as files: one for each ObjectiveKind.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "platform/weight_file.hpp"
#include "solver/ordering/network.hpp"

namespace heartless {

// The FeatureHash of features.hpp, and of the code that says which features hold.
std::uint64_t ordering_features();

// `features` is what `ordering_features` gave.
void read_ordering(const WeightFile& file, std::uint64_t features, Network& network);
std::string write_ordering(const Network& network, std::string_view fitted);

}  // namespace heartless
