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
        return search(story, row, sheet, must_stop);
    }

private:
    Move search(const Story& story, const Row& row, const ScoreSheet* sheet,
                const MustStop& must_stop) const;

    const Rules* rules_;
    api::Bot player_;
    std::optional<bot::QuickPlayer> quick_;
};

}  // namespace heartless
