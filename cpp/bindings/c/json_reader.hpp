// The text of a request as a Value, within the limits that keep a refusal quick.
#pragma once

#include <cstddef>
#include <string_view>

#include "heartless/value.hpp"

namespace heartless::bindings {

inline constexpr std::size_t most_request_bytes = 4'000'000;

// Throws Error, with the code "too-large" or "invalid-request".
Value read_json(std::string_view text);

}  // namespace heartless::bindings
