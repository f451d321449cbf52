// Duplicate matches between players. Link heartless::arena.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <variant>
#include <vector>

#include "heartless/bot.hpp"
#include "heartless/estimates.hpp"

namespace heartless::api {

// A function is never shown two deals at once, so it may remember the one in hand.
using Chooser = std::function<Move(const View& view)>;
using Player = std::variant<Bot, Chooser>;

struct ArenaOptions {
    int deals = 100;
    std::uint64_t seed = 0;
    bool duplicate = true;  // Each deal is played once for each rotation of the seats.
    int threads = 1;        // They are used only if every player is a Bot.

    // Both are called from the calling thread. One is told how many deals are done. If the other
    // says true, the arena stops, and gives the standings of those.
    std::function<void(int done)> progress = {};
    std::function<bool()> interrupted = {};
};

// The rotations of a deal go together, so the intervals count each deal once.
class Standings {
public:
    Standings(int players, std::vector<double> scores);

    int players() const { return players_; }
    std::size_t deals() const { return scores_.size() / static_cast<std::size_t>(players_); }

    // Deal after deal, each player's mean score over the seats that it sat in.
    const std::vector<double>& scores() const { return scores_; }

    // Each player's score a deal.
    std::vector<Estimate> means() const;

    // A player's score a deal less another's, or less the other players' mean.
    Estimate difference(int player = 0, std::optional<int> other = {}) const;

private:
    int players_;
    std::vector<double> scores_;
};

// Which player sits in each seat, before any rotation. The last fills any seats that are left, but
// under rules with partners two players are a pair each.
std::vector<int> lineup_of(const Rules& rules, int players);

// Dealers, passes and bids are those of a Match with the seed. The scores are the same on any
// number of threads.
Standings arena(const std::vector<Player>& players, const Rules& rules = Rules(),
                const ArenaOptions& options = {});

}  // namespace heartless::api
