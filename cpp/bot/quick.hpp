// The levels that do not search. Each needs only a Sight, and takes under a microsecond a move.
#pragma once

#include <cstdint>
#include <optional>
#include <span>

#include "bot/policy.hpp"
#include "game/sight.hpp"

namespace heartless::bot {

enum class QuickLevel : std::uint8_t { random, simple, beginner, easy };

// Each sight has numbers of its own, so that a bot's luck does not repeat from move to move.
std::uint64_t key_of(const Sight& sight);
Random random_for(const Sight& sight, std::uint64_t seed);

class QuickPlayer {
public:
    // Keeps a reference to the rules.
    QuickPlayer(const Rules& rules, QuickLevel level, std::uint64_t seed);

    // It is the seat's turn. Any number of threads may call this at once.
    Move choose(const Sight& sight) const { return choose(sight, seed_, key_of(sight)); }

    // Its random numbers come from `seed` and `key` alone.
    Move choose(const Sight& sight, std::uint64_t seed, std::uint64_t key) const;

private:
    Card drawn_card(const Policy& policy, const Sight& sight, Random random) const;

    const Rules* rules_;
    QuickLevel level_;
    std::uint64_t seed_;
    std::optional<Policy> policy_;  // For the levels that draw from it.
};

// How likely the policy is to make each move, for a seat whose turn it is. Of cards that are equal,
// it plays the lowest. `chances` comes as zeros.
void write_chances(const Policy& policy, const Sight& sight, std::span<float, move_count> chances);

}  // namespace heartless::bot
