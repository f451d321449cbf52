// What bad input throws. Each message names the rule, in a player's words.
#pragma once

#include <cstdint>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

// On macOS an exception is caught outside the library that threw it only if its type is visible.
#if defined(__APPLE__)
#pragma GCC visibility push(default)
#endif

namespace heartless {

struct Error : std::invalid_argument {
    explicit Error(const std::string& message) : Error(message, nullptr) {}
    Error(const std::string& message, const char* cause)
        : std::invalid_argument(message), code(cause) {}

    // A stable word for the cause, as docs/api.md lists them. Null where the class says it all.
    const char* code;
};

struct InvalidRules : Error {
    using Error::Error;
};

struct InvalidDeal : Error {
    using Error::Error;
};

struct IllegalMove : Error {
    using Error::Error;
};

// A claim that is not good.
struct BadClaim : IllegalMove {
    BadClaim(const std::string& message, std::vector<std::uint8_t> line)
        : IllegalMove(message, "bad-claim"), defence(std::move(line)) {}

    std::vector<std::uint8_t> defence;  // Play from here on in which it fails.
};

struct InvalidQuestion : Error {
    using Error::Error;
};

}  // namespace heartless

#if defined(__APPLE__)
#pragma GCC visibility pop
#endif
