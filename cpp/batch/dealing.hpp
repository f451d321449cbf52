// A batch's options for its deals, as its callers and its saved form name them.
#pragma once

#include "batch/batch.hpp"
#include "heartless/value.hpp"

namespace heartless {

// A match passes and bids as its rules say. Throws InvalidDeal or InvalidRules.
Dealing read_dealing(const Rules& rules, const Value& dealer, const Value& passing,
                     const Value& bidding, const Value& auto_reset, const Value& rotate_dealer,
                     const Value& match, const Value& given);

// An object with those names as its keys, but without `given` if there are no conditions.
Value write_dealing(const Dealing& dealing);

}  // namespace heartless
