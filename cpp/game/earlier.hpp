// The earlier deals of a match, as every seat saw them. A view carries the latest few.
#pragma once

#include <cstddef>
#include <vector>

#include "game/state.hpp"
#include "heartless/value.hpp"

namespace heartless {

// About the length of a match to 100. More would tell little, and take time at every move.
inline constexpr std::size_t most_earlier_deals = 12;

// Once all the cards are played, they show every hand as it was after the pass.
struct EarlierDeal {
    Seat leader = 0;
    Seat capot = no_seat;
    std::vector<Move> plays;

    bool operator==(const EarlierDeal&) const = default;
};

// Throws InvalidDeal unless `deal` is a full deal, played out as `rules` allow.
EarlierDeal seen_of(const Rules& rules, const State& deal);

// The position at the first lead. Throws InvalidDeal unless the plays are a whole legal deal.
Position start_of(const Rules& rules, const EarlierDeal& deal);

// The key `earlier` of a view's record, which is null for no deals.
std::vector<EarlierDeal> read_earlier(const Value& deals, const Rules& rules);
Value write_earlier(const std::vector<EarlierDeal>& deals);

// The key `deals_left`, which only a match of fixed length has.
std::optional<int> read_deals_left(const Value& deals, const Rules& rules);

}  // namespace heartless
