// Which deals an arena plays, who sits where, and what each player is credited with.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "batch/batch.hpp"
#include "heartless/arena.hpp"

namespace heartless {

// These take a Value, so that whatever another language passes gets the same message.
int read_deal_count(const Value& deals);
int read_player(const Value& player, std::string_view what, int players);

// Deals are counted from 0, and each is played at `tables()` tables. Whatever is given for every
// seat goes deal by deal, then table by table.
class Schedule {
public:
    Schedule(const api::Rules& rules, int players, std::uint64_t seed, bool duplicate);

    std::size_t tables() const { return tables_; }
    std::size_t seats() const { return lineup_.size(); }

    // The player in every seat of `count` deals.
    std::vector<int> seating(std::size_t first, std::size_t count) const;

    // For each deal from `first` on, each player's mean of the scores of every seat.
    std::vector<double> mean_scores(std::size_t first, std::span<const int> scores) const;

    // Both return those means, which mean nothing once `interrupted` has said true.
    std::vector<double> play_in_turn(std::size_t deal,
                                     const std::vector<api::Chooser>& players) const;
    std::vector<double> play_on_threads(std::size_t first, std::size_t count,
                                        const std::vector<api::Bot>& players, int threads,
                                        const std::function<bool()>& interrupted) const;

private:
    int player_at(std::size_t deal, std::size_t table, std::size_t seat) const;
    Batch deals(std::size_t first, std::size_t count) const;

    api::Rules rules_;
    std::size_t players_;
    std::uint64_t seed_;
    std::vector<int> lineup_;
    std::size_t tables_ = 1;
};

}  // namespace heartless
