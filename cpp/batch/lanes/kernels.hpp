// batch/kernels.hpp, a vector of deals at a time. See shared.hpp for how to include this.
#pragma once

#include "batch/lanes/dealer.hpp"
#include "batch/lanes/player.hpp"
#include "batch/lanes/scorer.hpp"

namespace heartless::HEARTLESS_LANES {

inline void deal(const Rules& rules, Run run, Deal* deals) {
    const Dealer dealer(rules);
    PerSeat<Hand> hands;
    Hand widow;
    for (std::size_t done = 0; done < run.count; done += width) {
        dealer.deal(run.seed, run.first + done, hands, widow);
        for (std::size_t lane = 0; lane < std::min(width, run.count - done); ++lane) {
            Deal& cards = deals[done + lane] = {.widow = read_lane(widow, lane)};
            for (Seat seat = 0; seat < rules.players; ++seat) {
                cards.hands[seat] = read_lane(hands[seat], lane);
            }
        }
    }
}

inline void play_deals(const Rules& rules, Run run, std::int32_t* scores) {
    const Dealer dealer(rules);
    const Player player(rules);
    const Scorer scorer(rules);
    Positions positions{};
    for (std::size_t done = 0; done < run.count; done += width) {
        dealer.deal(run.seed, run.first + done, positions.hands, positions.widow);
        player.begin(positions);
        player.play_out(positions, run.seed, run.first + done);
        scorer.write(positions, std::min(width, run.count - done), scores + done * rules.players);
    }
}

inline void play_positions(const Rules& rules, std::span<const Position> starts, Run run,
                           std::int32_t* scores) {
    const Player player(rules);
    const Scorer scorer(rules);
    Positions start{};
    for (std::size_t done = 0; done < run.count; done += width) {
        if (done == 0 || starts.size() > 1) {
            for (std::size_t lane = 0; lane < width; ++lane) {
                write_lane(rules, start, lane, starts[std::min(done + lane, starts.size() - 1)]);
            }
        }
        Positions positions = start;
        player.play_out(positions, run.seed, run.first + done);
        scorer.write(positions, std::min(width, run.count - done), scores + done * rules.players);
    }
}

// Initialises a constant when compiling, so it is never run on a processor that lacks the target.
constexpr Kernels kernels(const char* name, const ColumnKernels& for_columns) noexcept {
    return {name, &for_columns, deal, play_deals, play_positions};
}

}  // namespace heartless::HEARTLESS_LANES
