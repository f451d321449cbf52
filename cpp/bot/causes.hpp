// Why one rollout loses more than another on the same deal: the difference, split by cause.
#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "bot/rollout_state.hpp"
#include "bot/utility.hpp"

namespace heartless::bot {

// Each of the `key_cards` is a cause of its own, from `first_card` on.
enum class Cause : std::uint8_t {
    slam,
    slam_against,
    exit,
    points,  // Those of all the other cards.
    first_trick,
    last_trick,
    all_three,
    no_trick,
    partner,
    wrong_player,
    beaten,
    other,
    first_card,
};

inline constexpr std::size_t most_key_cards = 4;

constexpr std::size_t index_of(Cause cause) { return static_cast<std::size_t>(cause); }
using ByCause = std::array<double, index_of(Cause::first_card) + most_key_cards>;

// Whether the seat has an exit: a card that, if it is led, another seat must beat.
bool has_exit(const Position& position, Seat seat);

// All that reasons need of how a rollout ended. Many thousands are kept.
struct Upshot {
    double loss = 0;
    Cards pile = 0;    // The seat's cards that count, which under a slam are only the rewards.
    Cards cashed = 0;  // Those of them that it won on its own lead.
    Scores scores{};
    Seat sweeper = no_seat;
    bool keeps_exit = true;  // Just after its choice.
    bool has_first_trick = false;
    bool has_last_trick = false;
    bool has_no_trick = false;
};

Upshot upshot_of(const View& view, const RolloutState& end, const Scores& scores, double loss,
                 bool keeps_exit);

// Two rollouts of one deal.
struct Difference {
    ByCause loss{};   // They add up to the difference in loss.
    ByCause own{};    // The points that each cause gives the seat in the first rollout,
    ByCause rival{};  // and in the second.
    Scores shifts{};  // What each opponent scores more, the side's own points aside.
};

Difference difference_of(const View& view, std::span<const Card> key_cards, const Utility& utility,
                         const Upshot& own, const Upshot& rival);

}  // namespace heartless::bot
