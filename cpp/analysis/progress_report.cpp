// A player's progress, as tables and as a picture.
#include <algorithm>
#include <cmath>
#include <set>

#include "analysis/report.hpp"
#include "analysis/sentences.hpp"
#include "game/words.hpp"
#include "heartless/reports.hpp"

namespace heartless::api {
namespace analysis {
namespace {

constexpr int widest_loss = 16;
constexpr std::size_t most_habits_shown = 5;

int count_unaided(const Progress& progress) {
    return static_cast<int>(std::ranges::count(progress.deals, Texts(), &DealProgress::aids));
}

std::string losses_in_words(const Progress& progress) {
    const int unaided = count_unaided(progress);
    Texts sentences;
    if (progress.lost) {
        sentences.push_back(words("Over ", counted(unaided, "deal"),
                                  " with no help, mistakes cost ", with_one_decimal(*progress.lost),
                                  " points a deal, with an accuracy of ",
                                  accuracy_text(progress.accuracy), "."));
    }
    if (progress.lost_with_aids) {
        sentences.push_back(words("Over ", counted(std::ssize(progress.deals) - unaided, "deal"),
                                  " with help, counted apart, mistakes cost ",
                                  with_one_decimal(*progress.lost_with_aids), " a deal."));
    }
    if (const std::optional<Estimate>& trend = progress.trend; trend && settles(*trend, unaided)) {
        sentences.push_back(words("That is ", trend->mean < 0 ? "falling" : "rising", " by ",
                                  with_one_decimal(10 * std::abs(trend->mean)),
                                  " every ten deals."));
        std::swap(sentences.back(), sentences[1]);
    } else if (trend) {
        sentences.emplace_back("No trend is clear yet.");
    }
    if (progress.is_scaled)
        sentences.emplace_back("The games differ, so each is scaled to 26 points a deal.");
    return joined(sentences, " ");
}

// A row for each deal of one match, or else for each match.
std::vector<Texts> rows_of_losses(const Progress& progress) {
    const bool is_one_match = progress.deals.front().match == progress.deals.back().match;
    const auto row_of = is_one_match ? &DealProgress::number : &DealProgress::match;
    std::vector<Texts> rows{{is_one_match ? "Deal" : "Match", "Lost", "", "Help"}};
    std::vector<double> means;
    for (auto first = progress.deals.begin(), end = first; first != progress.deals.end();
         first = end) {
        double lost = 0;
        int deals = 0;
        std::set<std::string> aids;
        for (; end != progress.deals.end() && (*end).*row_of == (*first).*row_of; ++end) {
            aids.insert(end->aids.begin(), end->aids.end());
            if (!is_one_match && !end->aids.empty()) continue;
            lost += end->lost;
            ++deals;
        }
        means.push_back(lost / std::max(deals, 1));
        rows.push_back({word((*first).*row_of), deals == 0 ? "-" : with_one_decimal(means.back()),
                        "", joined({aids.begin(), aids.end()}, ", ")});
    }
    const double most = std::max(std::ranges::max(means), 1.0);
    for (std::size_t row = 0; row < means.size(); ++row)
        rows[row + 1][2].assign(std::lround(widest_loss * means[row] / most), '#');
    return rows;
}

std::vector<Texts> rows_of_habits(const Progress& progress) {
    std::vector<Texts> rows{{"Commonest reasons", "Mistakes", "Points"}};
    for (const Habit& habit : progress.reasons) {
        if (rows.size() > most_habits_shown) break;
        rows.push_back(
            {capitalized(habit.text), word(habit.mistakes), with_one_decimal(habit.points)});
    }
    return rows;
}

}  // namespace
}  // namespace analysis

Value progress_report(const Progress& progress) {
    using namespace analysis;
    Report report;
    if (progress.deals.empty())
        return report.paragraph("No finished deal has been reviewed yet.").blocks();
    report.paragraph(losses_in_words(progress)).blank().grid(rows_of_losses(progress)).blank();
    if (!progress.reasons.empty())
        report.grid(rows_of_habits(progress)).blank().lines("Costliest:", "bold");
    for (const std::string& mistake : progress.costliest)
        report.paragraph(capitalized(mistake) + ".");
    if (!progress.is_complete) report.paragraph("These are only the latest deals.", "yellow");
    return report.blocks();
}

std::string progress_picture(const Progress& progress) {
    constexpr double left = 34;
    constexpr double width = 356;
    constexpr double floor = 150;
    constexpr double height = 124;
    double most = 1;
    for (const DealProgress& deal : progress.deals) most = std::max(most, std::ceil(deal.lost));
    const auto at = [&](std::size_t deal, double lost, std::string_view x, std::string_view y) {
        const double across =
            (static_cast<double>(deal) + 0.5) / static_cast<double>(progress.deals.size());
        return words(" ", x, "=\"", with_one_decimal(left + width * across), "\" ", y, "=\"",
                     with_one_decimal(floor - height * std::clamp(lost / most, 0.0, 1.0)), "\"");
    };
    std::string svg = words(
        R"(<svg xmlns="http://www.w3.org/2000/svg" width="400" viewBox="0 0 400 176" font-family="sans-serif" font-size="12" role="img" aria-label="Points lost in each deal">)",
        R"(<rect width="100%" height="100%" fill="white"/><path fill="none" stroke="#bbb" d="M34 26V150H390"/>)",
        R"(<text x="4" y="14">Points lost in each deal. A hollow dot had help.</text>)",
        R"(<text x="28" y="154" text-anchor="end">0</text><text x="28" y="31" text-anchor="end">)",
        with_decimals(most, 0),
        R"(</text><text x="34" y="168">first deal</text><text x="390" y="168" text-anchor="end">latest</text>)");
    std::vector<std::size_t> unaided;
    for (std::size_t deal = 0; deal < progress.deals.size(); ++deal) {
        const bool is_aided = !progress.deals[deal].aids.empty();
        if (!is_aided) unaided.push_back(deal);
        svg += words(R"(<circle r="3" stroke="#b8470b" fill=")", is_aided ? "none" : "#b8470b",
                     "\"", at(deal, progress.deals[deal].lost, "cx", "cy"), "/>");
    }
    if (progress.trend && progress.lost && !unaided.empty()) {
        const double reach = progress.trend->mean * static_cast<double>(unaided.size() - 1) / 2;
        svg += words(R"(<line stroke="#1c64b8" stroke-width="2")",
                     at(unaided.front(), *progress.lost - reach, "x1", "y1"),
                     at(unaided.back(), *progress.lost + reach, "x2", "y2"), "/>");
    }
    return svg + "</svg>";
}

}  // namespace heartless::api
