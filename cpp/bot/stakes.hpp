// What the match makes of a deal for one seat, in the few terms that the policy reads.
#pragma once

#include <cstdint>

namespace heartless::bot {

// As it is made, it stands for a deal that is played for points, or for level totals.
struct Stakes {
    // How likely the seat is to win: as likely as any, or from far less to far more.
    static constexpr int outlooks = 5;

    // Whether this deal may end the match, and how.
    enum class End : std::uint8_t { far, by_another, by_own_points, by_any_points, certain };
    static constexpr int ends = 5;

    std::uint8_t outlook = 0;
    End end = End::far;
    std::uint8_t rivals = 0;  // The seats whose points help it most.
    std::uint8_t spared = 0;  // Those whose points help little, or lose it the match.
};

}  // namespace heartless::bot
