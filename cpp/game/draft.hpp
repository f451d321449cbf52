// From a deal as it was typed or exported to the terms of a record, which takes the rules.
#pragma once

#include <string>

#include "heartless/state.hpp"

namespace heartless {

// What a lenient reader has found. The keys that stay keep their order, and new ones come last: a
// stored study's digest of its deals depends on that.
struct Draft {
    // A record's keys as they were spelt, with a user's labels, and some that no record has:
    //     tricks      each a list of its cards, a seat for each or none, its leader and its winner
    //     turn        the seat that is to move
    //     bidding     the seat that is to bid
    //     is_passing  the hands lack the cards that have been chosen so far
    //     own_hand    the only hand, whose `passed` and `received` are then lists of passes
    //     is_afloat   the seats are known only in relation to each other
    Value keys;

    // The `game` and `options` that hold, and `hands`, `own_hand`, `passes` and `plays` with their
    // cards in strict form. `typed_passes` may lack a giver or receiver, or be told from both ends.
    Value strict;
};

// The hands may be as they are now, or from before or after the passing.
Value record_of_draft(Draft draft);

// The keys of a view's record. Without `seat`, the hand is that of the seat to play.
Value view_of_draft(Draft draft);

// As `api::dotted`, but with each suit in the order given.
std::string dotted_in_order(const api::Cards& cards);

}  // namespace heartless
