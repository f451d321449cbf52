// Deals in the plainest forms of text: deal strings, and lists of cards.
//
// A text is one deal with its notes, or else a deal string on every line. Any line of another form
// is refused, with word of where such text can be read.
#pragma once

#include <string_view>
#include <vector>

#include "heartless/value.hpp"

namespace heartless::api::calls {

struct PlainDeal {
    int line = 1;
    Value record;  // Of a deal, or of a view if only one hand is given.
};

// It reads at `most` so many lines that have words, which is far more than one deal may take.
std::vector<PlainDeal> plain_deals(std::string_view text, std::size_t most);

}  // namespace heartless::api::calls
