#include "analysis/games_report.hpp"

#include "analysis/report.hpp"
#include "game/words.hpp"

namespace heartless::api::analysis {

Value games_report() {
    std::vector<Texts> rows{{"Game", "Players", "What counts"}};
    for (const std::string_view game : game_names()) {
        const std::vector<int> sizes = table_sizes(game);
        rows.push_back({word(game),
                        words(Rules(game).players(), " (", sizes.front(), "-", sizes.back(), ")"),
                        word(game_summary(game))});
    }
    return Report()
        .grid(rows)
        .blank()
        .paragraph("Choose one with --game NAME. `heartless games NAME` lists its options.")
        .blocks();
}

Value options_report(const Rules& rules) {
    Value settings = rules.settings();
    Texts passes;
    for (const Value& pass : *settings["passing"].as<Value::List>())
        passes.push_back(setting(pass));
    // These two are too long for a cell.
    settings.set("values", "as above").set("passing", "see below");

    std::vector<Texts> rows{{"Option", "Default", "Meaning"}};
    for (const OptionHelp& option : option_help()) {
        if (!rules.fits(option.name)) continue;
        rows.push_back({word(option.name), setting(settings[option.name]), word(option.meaning)});
    }
    return Report()
        .lines(words(game_title(rules), ": ", game_summary(rules.game()), "\n"), "bold")
        .grid(rows)
        .blank()
        .paragraph(words("Passing, deal after deal: ", joined(passes, ", "), "."))
        .paragraph("Change an option with --option KEY=VALUE.")
        .blocks();
}

}  // namespace heartless::api::analysis
