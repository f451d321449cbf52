// From a record with plain cards and labels to the strict one that a State or a View reads.
#pragma once

#include "game/plain_cards.hpp"

namespace heartless::api::calls {

// These leave whatever is not cards as it is, for the strict readers to judge.
Value strict_options(const Value& options);
Value strict_record(const Value& record);  // Of a deal, whose labels are left out, or of a view.

bool is_view(const Value& record);

}  // namespace heartless::api::calls
