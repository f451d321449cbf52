// A tally is what a card, a trick or a suit is worth to the objective: its penalty and reward
// points, and its part in a slam and in breaking hearts.
#pragma once

#include <cstdint>

namespace heartless {

// Six counters in one word, so that one addition sums them all.
class Tally {
public:
    constexpr Tally() = default;

    static constexpr Tally of_points(int points) {
        return points > 0 ? Tally(points, penalty_at) : Tally(-points, reward_at);
    }
    static constexpr Tally of_heavy(int points) { return {points, heavy_at}; }
    static constexpr Tally of_tokens(int tokens) { return {tokens, tokens_at}; }
    static constexpr Tally of_breaker() { return {1, breakers_at}; }
    static constexpr Tally of_bonus() { return {1, bonus_at}; }

    constexpr int penalty() const { return field(penalty_at, reward_at); }
    constexpr int reward() const { return field(reward_at, heavy_at); }
    constexpr int points() const { return penalty() - reward(); }

    // The part of the penalty that sits on a few dear cards. Only move ordering looks at it.
    constexpr int heavy() const { return field(heavy_at, tokens_at); }

    // A sweep takes every token: see Objective.
    constexpr int tokens() const { return field(tokens_at, breakers_at); }
    constexpr bool breaks_hearts() const { return field(breakers_at, bonus_at) != 0; }
    constexpr bool has_bonus() const { return (bits_ >> bonus_at) != 0; }

    // No points and no tokens.
    constexpr bool is_worthless() const { return (bits_ << (64 - breakers_at)) == 0; }

    constexpr Tally& operator+=(Tally other) {
        bits_ += other.bits_;
        return *this;
    }
    friend constexpr Tally operator+(Tally a, Tally b) { return a += b; }

    // `part` is a part of `whole`.
    friend constexpr Tally operator-(Tally whole, Tally part) {
        whole.bits_ -= part.bits_;
        return whole;
    }
    bool operator==(const Tally&) const = default;

private:
    static constexpr int penalty_at = 0, reward_at = 16, heavy_at = 32, tokens_at = 48,
                         breakers_at = 56, bonus_at = 63;

    constexpr Tally(int amount, int at) : bits_(static_cast<std::uint64_t>(amount) << at) {}
    constexpr int field(int from, int to) const {
        return static_cast<int>((bits_ >> from) & ((std::uint64_t{1} << (to - from)) - 1));
    }

    std::uint64_t bits_ = 0;
};

}  // namespace heartless
