// The shortcuts of the search. None changes a value, which tests show by switching each off.
#pragma once

namespace heartless {

struct Cuts {
    bool transposition_table = true;  // search/transposition_table.hpp
    bool equivalent_cards = true;     // search/partition.hpp
    bool partitions = true;           // search/partition.hpp
    bool relaxed_game = true;         // search/relaxed_search.hpp
    bool freer_positions = true;      // suits/family.hpp
    bool graded_cards = true;         // suits/layout.hpp and suits/holding.hpp
    bool one_suit = true;             // suits/one_suit.hpp
    bool dominated_leads = true;      // suits/rounds.cpp
    bool safe_hand = true;            // These four: suits/facts.cpp and search/bounds.hpp
    bool no_exit = true;
    bool top_winners = true;
    bool stoppers = true;
};

}  // namespace heartless
