// The earlier deals of a match, as every seat saw them. A view carries the latest few.
#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <vector>

#include "game/state.hpp"
#include "heartless/state.hpp"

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

// What a seat knows of its match, besides the totals.
struct MatchHistory {
    std::vector<EarlierDeal> earlier = {};
    std::optional<int> deals_left = {};  // With this one, in a match of fixed length.

    bool operator==(const MatchHistory&) const = default;

    // Moves on to the next deal. Throws InvalidDeal unless `deal` is played out as
    // `rules` allow. An ending shows no whole hand, and is not kept.
    void add(const Rules& rules, const State& deal);
};

// After the `earlier` deals. By default, `deals_left` is what those leave.
MatchHistory history_of(const Rules& rules, std::span<const api::State> earlier,
                        std::optional<int> deals_left = {});

// The position at the first lead. Throws InvalidDeal unless the plays are a whole legal deal.
Position start_of(const Rules& rules, const EarlierDeal& deal);

// The keys `earlier` and `deals_left`, as a view's record has them. Either may be left out.
MatchHistory read_history(const Value& keys, const Rules& rules);
Value write_history(const MatchHistory& history);

// The key `deals_left`, which only a match of fixed length has. At least `played` have gone.
std::optional<int> read_deals_left(const Value& deals, const Rules& rules, int played = 0);

}  // namespace heartless
