// What bad input throws. Each message names the rule, in a player's words.
#pragma once

#include <stdexcept>

namespace heartless {

struct Error : std::invalid_argument {
    using std::invalid_argument::invalid_argument;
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

struct InvalidQuestion : Error {
    using Error::Error;
};

}  // namespace heartless
