// The shortcuts of the search. None changes a value, which tests show by switching each off.
#pragma once

#include <cstdint>

namespace heartless {

struct Cuts {
    bool transposition_table = true;  // search/transposition_table.hpp
    bool equivalent_cards = true;     // search/runs.hpp
    bool partitions = true;           // search/partition.hpp
    bool relaxed_game = true;         // search/relaxed_search.hpp
    bool freer_positions = true;      // suits/family.hpp
    bool graded_cards = true;         // suits/layout.hpp and suits/holding.hpp
    bool one_suit = true;             // suits/one_suit.hpp
    bool dominated_leads = true;      // suits/rounds.cpp
    bool safe_hand = true;            // These four: suits/suit_facts.cpp and search/bounds.hpp
    bool no_exit = true;
    bool top_winners = true;
    bool stoppers = true;

    // The games on one suit cost more to solve than they save in a shorter search.
    std::uint64_t nodes_before_one_suit = 50'000;
};

}  // namespace heartless
