// What `heartless advise` prints of a bot's advice on a view.
#pragma once

#include <string_view>
#include <vector>

#include "analysis/report.hpp"
#include "heartless/bot.hpp"

namespace heartless::api::analysis {

// A row for each choice, and then why each is behind.
Report advice_with_reasons(const View& view, const std::vector<Advice>& advice, bool with_examples);

// For a person and for a program. Of the passes, both keep the best few and those that were asked
// about; and both say where the bot believes the dangerous cards to lie.
Value advice_report(const Bot& bot, const View& view, const std::vector<Advice>& advice,
                    std::string_view place, bool with_examples);
Value advice_record(const Bot& bot, const View& view, const std::vector<Advice>& advice);

}  // namespace heartless::api::analysis
