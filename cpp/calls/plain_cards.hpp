// From cards as people plainly write them to the strict form that records have.
//
// A card is a rank and a suit, either way round, in any letter case, with 10 for T and with or
// without suit symbols. Python's readers know many more forms, and none of them is guessed at here.
#pragma once

#include "heartless/rules.hpp"

namespace heartless::api::calls {

// From text, or from a list of names or indexes. Null holds none.
Cards plain_cards(const Value& given);

// These leave whatever is not cards as it is, for the strict readers to judge.
Value strict_options(const Value& options);
Value strict_record(const Value& record);  // Of a deal, whose labels are left out, or of a view.

bool is_view(const Value& record);

}  // namespace heartless::api::calls
