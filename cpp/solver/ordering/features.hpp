// The inputs of the move-ordering network. A change here calls for a new fit.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "platform/isa.hpp"

namespace heartless {

using Feature = std::uint16_t;

// The choices that the searches make: first the relaxed game's, then the real one's. Each has three
// of ours, and then three of the opponents'.
enum class Decision : std::uint8_t {
    our_lead,
    our_reply,
    our_discard,
    their_lead,
    their_finish,
    their_discard,
    our_card_led,
    our_card_followed,
    our_card_discarded,
    their_card_led,
    their_card_followed,
    their_card_discarded,
};

constexpr bool is_ours(Decision decision) { return static_cast<int>(decision) / 3 % 2 == 0; }

// A run of features, one for each combination of a few small numbers. Each number is clamped to
// 0 .. size - 1.
template <int... Sizes>
struct Family {
    int first;

    constexpr int end() const { return first + (Sizes * ...); }

    template <typename... Numbers>
    HEARTLESS_INLINE constexpr Feature operator()(Numbers... numbers) const {
        int index = 0;
        ((index = index * Sizes + std::clamp(static_cast<int>(numbers), 0, Sizes - 1)), ...);
        return static_cast<Feature>(first + index);
    }
};

// How many seats, up to two, play between `seat` and seat 0; or 3 for seat 0 itself.
constexpr int place_of(int seat, int players) {
    return seat == 0 ? 3 : std::min(players - 1 - seat, 2);
}

// Points on a scale that is finer where they are few. Any negative number is 0.
inline constexpr int scale_size = 16;
HEARTLESS_INLINE int scale_of(int points) {
    static constexpr auto scale = [] {
        constexpr std::array<int, scale_size - 1> steps{0,  1,  2,  3,  4,  6,  8, 10,
                                                        13, 15, 18, 22, 27, 34, 44};
        std::array<std::uint8_t, steps.back() + 2> table{};
        for (const int step : steps) {
            for (int at = step; at <= steps.back(); ++at) ++table[at + 1];
        }
        return table;
    }();
    return scale[std::clamp<int>(points + 1, 0, scale.size() - 1)];
}

// "We" are the side that is solved for. A stake is a Stake, of a card or the highest in a suit.
// A threat says who may still sweep, and a fate whether we take the trick in hand.
namespace feature {

// One suit.
inline constexpr Family<3, 6, 6> our_length_and_their_longest{0};
inline constexpr Family<3, 4, 4, 2> our_length_shortest_and_voids{
    our_length_and_their_longest.end()};
inline constexpr Family<3, 5, 6> under_our_lowest_two{our_length_shortest_and_voids.end()};
inline constexpr Family<3, 4, 4> length_and_over_our_highest{under_our_lowest_two.end()};
inline constexpr Family<3, 10> danger{length_and_over_our_highest.end()};
inline constexpr Family<3, 4, 4> exits_and_forced_wins{danger.end()};
inline constexpr Family<4, 10> their_length{exits_and_forced_wins.end()};
inline constexpr Family<2, 2, 5, 3, 4> dear_card_holder_guards_over_under{their_length.end()};
inline constexpr Family<3, 3, 3> void_count_and_last_seat{dear_card_holder_guards_over_under.end()};
inline constexpr Family<3, 4, 3> safety_and_masters{void_count_and_last_seat.end()};
inline constexpr Family<scale_size> suit_penalty{safety_and_masters.end()};
inline constexpr Family<scale_size> our_penalty{suit_penalty.end()};
inline constexpr Family<3, 5, 6> forced_and_their_longest{our_penalty.end()};
inline constexpr int per_suit = forced_and_their_longest.end();

// A suit's features stand twice: for the suit that a move is made in, and for what it leaves of it.
// The other suits are left out, since a choice that varies with them leads to fewer repeated
// positions, and that costs more than it gains.
enum Role : std::uint8_t { before, after };
constexpr Feature in_role(Role role, Feature feature) {
    return static_cast<Feature>(role * per_suit + feature);
}

// The position.
inline constexpr Family<17> tricks_left{2 * per_suit};
inline constexpr Family<3, 12> room_for_light_points{tricks_left.end()};
inline constexpr Family<3, 12> light_points_to_dodge{room_for_light_points.end()};
inline constexpr Family<2, 3, 2, 2> sweepers_sweep_needed_and_broken{light_points_to_dodge.end()};
inline constexpr Family<3, 6, 4> sweeper_length_and_masters{sweepers_sweep_needed_and_broken.end()};
inline constexpr Family<4, 4> leader_and_sweeper_place{sweeper_length_and_masters.end()};
inline constexpr Family<scale_size> room{leader_and_sweeper_place.end()};
inline constexpr Family<scale_size> to_dodge{room.end()};

// The choice in hand.
inline constexpr Family<12> decision{to_dodge.end()};
inline constexpr Family<12> output{decision.end()};
inline constexpr Family<3, 4, 4> threat_fate_and_trick_stake{output.end()};
inline constexpr Family<4, scale_size> fate_and_margin{threat_fate_and_trick_stake.end()};

// A move in the relaxed game.
inline constexpr Family<2, 3, 4, 4> reply_result_stake_and_voids{fate_and_margin.end()};
inline constexpr Family<4, 4, 3> our_card_stake_over_and_under{reply_result_stake_and_voids.end()};
inline constexpr Family<4, 3, 3> lead_place_ducks_and_overs{our_card_stake_over_and_under.end()};
inline constexpr Family<3, 4, 4> finish_winner_stake_and_place{lead_place_ducks_and_overs.end()};
inline constexpr Family<2, 5, 4> winner_masters_and_entries{finish_winner_stake_and_place.end()};

// A move in either game.
inline constexpr Family<3, 4, 4> threat_fate_and_card_stake{winner_masters_and_entries.end()};
inline constexpr Family<3, 5, 3, 3> mover_threat_length_masters_and_lows{
    threat_fate_and_card_stake.end()};

// A card in the real game.
inline constexpr Family<3, 4, 4> ours_over_and_under{mover_threat_length_masters_and_lows.end()};
inline constexpr Family<3, 4, 5> others_over_and_under{ours_over_and_under.end()};
inline constexpr Family<3, 4, 2, 3, 2> fate_beats_and_own_rank{others_over_and_under.end()};
inline constexpr Family<2, 4, 3, 4> likely_winner_and_voids{fate_beats_and_own_rank.end()};
inline constexpr Family<4, 4> place_and_seats_to_come{likely_winner_and_voids.end()};
inline constexpr Family<2, 5, 5, 5> ours_and_next_three{place_and_seats_to_come.end()};
inline constexpr Family<4, 3, 3> fate_and_dumps{ours_and_next_three.end()};
inline constexpr Family<4, 4, 4> fate_and_winner_exits_and_wins{fate_and_dumps.end()};
inline constexpr Family<4, 4, 4, 4> lengths_from_mover{fate_and_winner_exits_and_wins.end()};
inline constexpr Family<3, 3, 3, 3, 3> wins_from_mover{lengths_from_mover.end()};
inline constexpr Family<3, 5, 4> dear_card_place_and_guards{wins_from_mover.end()};

// The position again: its room for light points if we win every reward that is left.
inline constexpr Family<3, 12> room_with_rewards{dear_card_place_and_guards.end()};
inline constexpr int count = room_with_rewards.end();

}  // namespace feature
}  // namespace heartless
