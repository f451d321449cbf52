#include "arena/row_bot.hpp"

#include <utility>

#include "bot/levels.hpp"

namespace heartless {

RowBot::RowBot(const Rules& rules, const api::Bot& player) : rules_(&rules), player_(player) {
    if (const auto level = bot::quick_level_of(player))
        quick_.emplace(rules, *level, player.seed());
}

Move RowBot::search(const api::Bot& player, const Story& story, const Row& row,
                    const ScoreSheet* sheet, const MustStop& must_stop) const {
    Knowledge known = knowledge_of(to_state(*rules_, story, row), row.position.turn);
    if (sheet != nullptr) {
        known.totals = sheet->totals;
        known.history.deals_left = deals_left(*rules_, *sheet);
    }
    return bot::move_of(player, View(std::move(known)), must_stop);
}

}  // namespace heartless
