// A bot at a row of a batch. Neither library knows the other, so they meet here.
#pragma once

#include <optional>

#include "batch/row.hpp"
#include "bot/quick.hpp"
#include "heartless/bot.hpp"
#include "platform/threads.hpp"

namespace heartless {

// A level that does not search needs no View, which would take far longer than its move. Any number
// of threads may ask it at once.
class RowBot {
public:
    // Keeps a reference to the rules.
    RowBot(const Rules& rules, const api::Bot& player);

    bool searches() const { return !quick_; }

    // The row is not over. `sheet` is that of its match, or null.
    Move choose(const Story& story, const Row& row, const ScoreSheet* sheet,
                const MustStop& must_stop) const {
        if (quick_) return quick_->choose(sight_of(*rules_, story, row, row.position.turn));
        return search(player_, story, row, sheet, must_stop);
    }

    // With `seed` for its own. A quick level then has the same luck at the same turn of a deal,
    // even if the cards have come to lie otherwise.
    Move choose_by(std::uint64_t seed, const Story& story, const Row& row,
                   const MustStop& must_stop) const {
        if (!quick_)
            return search(api::Bot(player_.level(), seed, player_.budget()), story, row, nullptr,
                          must_stop);
        const Position& now = row.position;
        const int turn = row.phase == Phase::play ? now.turn * 64 + count(now.hands[now.turn])
                                                  : -1 - row.moves_made;
        return quick_->choose(sight_of(*rules_, story, row, now.turn), seed,
                              static_cast<std::uint64_t>(turn));
    }

private:
    Move search(const api::Bot& player, const Story& story, const Row& row, const ScoreSheet* sheet,
                const MustStop& must_stop) const;

    const Rules* rules_;
    api::Bot player_;
    std::optional<bot::QuickPlayer> quick_;
};

}  // namespace heartless
