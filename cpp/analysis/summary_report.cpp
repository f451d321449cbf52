// A summary in a player's words. A bound is never shown as a value.
#include <algorithm>

#include "analysis/agenda.hpp"
#include "analysis/report.hpp"
#include "analysis/sentences.hpp"
#include "analysis/turns.hpp"
#include "game/rules.hpp"
#include "game/titles.hpp"
#include "game/words.hpp"
#include "heartless/drawing.hpp"
#include "heartless/reports.hpp"

namespace heartless::api::analysis {
namespace {

std::string_view answer_text(std::optional<bool> answer) {
    if (!answer) return "unknown";
    return *answer ? "yes" : "no";
}

void tell_of_sides(Report& report, const Summary& summary) {
    const Rules& rules = summary.state.rules();
    std::vector<Texts> rows(1 + summary.sides.size());
    const auto add_column = [&](const std::string& heading, const auto& cell) {
        auto row = rows.begin();
        row->push_back(heading);
        for (const SideSummary& side : summary.sides) (++row)->emplace_back(cell(side));
    };
    const auto is_charged = [](const SideSummary& side) { return side.slam_maker.has_value(); };
    add_column("", [&](const SideSummary& side) { return side_title(rules, side.seats); });
    add_column("Can hold its score to", [&](const SideSummary& side) {
        return score_text(side.score) + (is_charged(side) ? " *" : "");
    });
    if (std::ranges::any_of(summary.sides, is_charged)) {
        add_column("Without the moon", [&](const SideSummary& side) {
            return is_charged(side) ? score_text(side.without_slams) : "";
        });
    }
    if (summary.asks_slam) {
        add_column(words("Can ", feat(rules)),
                   [](const SideSummary& side) { return answer_text(side.can_slam); });
    }
    if (summary.card_to_duck) {
        add_column(words("Can duck ", card_face(*summary.card_to_duck)),
                   [](const SideSummary& side) { return answer_text(side.can_duck); });
    }

    const std::string each = rules.core().partners == Partners::none ? "each seat" : "each pair";
    const std::string who = summary.sides.size() > 1 ? each : side_title(rules, summary.cards_side);
    const bool has_opponents = std::ssize(summary.cards_side) < rules.players();
    report.paragraph(words("With every card on view",
                           has_opponents ? words(", and all the others playing against ", who) : "",
                           ":"));
    report.blank().grid(rows).blank();
}

std::string how_the_moon_is_shot(const Summary& summary, Seat maker, const Side& victims) {
    const Rules& rules = summary.state.rules();
    const Partners partners = rules.core().partners;
    const std::string name = seat_title(rules, maker);
    const std::string against = words("Against ", side_title(rules, victims));
    const Side pair = rules.side_of(maker);
    if (partners != Partners::none && std::ranges::find_first_of(victims, pair) == victims.end()) {
        return words(against, ", every penalty card goes to ",
                     partners == Partners::pooled ? side_title(rules, pair) : name, ".");
    }
    const auto own = std::ranges::find(summary.sides, Side{maker}, &SideSummary::seats);
    if (own != summary.sides.end() && own->can_slam == true) {
        return name + " needs no help to take every penalty card.";
    }
    return words(against, ", the others feed ", name, " every penalty card.");
}

void tell_of_slams(Report& report, const Summary& summary) {
    std::vector<Seat> makers;
    std::map<Seat, Side> victims;
    for (const SideSummary& side : summary.sides) {
        if (!side.slam_maker) continue;
        Side& charged = victims[*side.slam_maker];
        if (charged.empty()) makers.push_back(*side.slam_maker);
        charged.insert(charged.end(), side.seats.begin(), side.seats.end());
    }
    if (makers.empty()) return;
    report.paragraph(
        R"(* Another seat shoots the moon. "Without the moon" counts the cards as usual.)");
    for (const Seat maker : makers) {
        report.paragraph(words("  ", how_the_moon_is_shot(summary, maker, victims[maker])));
    }
    report.blank();
}

// A row for the cards of each score, with the player's best first, and the unknown ones last.
std::vector<Texts> cards_by_score(const Summary& summary, bool is_sides_turn) {
    std::map<std::pair<int, int>, Cards> known;
    Cards unknown;
    for (const auto& [card, score] : summary.cards) {
        (score ? known[{score->low, score->high}] : unknown).push_back(card);
    }
    const Rules& rules = summary.state.rules();
    std::vector<Texts> rows{Texts{"Score", "Cards"}};
    for (const auto& [score, cards] : known) {
        rows.push_back({score_text(Bounds{score.first, score.second}), card_faces(rules, cards)});
    }
    if (!is_sides_turn) std::reverse(rows.begin() + 1, rows.end());
    if (!unknown.empty()) rows.push_back({score_text(std::nullopt), card_faces(rules, unknown)});
    return rows;
}

void tell_of_cards(Report& report, const Summary& summary, Seat turn) {
    const Rules& rules = summary.state.rules();
    const Side& side = summary.cards_side;
    const std::string player = seat_title(rules, turn);
    if (summary.cards.size() == 1) {
        report.paragraph(
            words(player, " must play ", card_face(summary.cards.begin()->first), "."));
        return;
    }
    const bool is_sides_turn = std::ranges::count(side, turn) != 0;
    const std::vector<Texts> rows = cards_by_score(summary, is_sides_turn);
    const bool are_settled = std::ranges::all_of(
        summary.cards, [](const auto& each) { return is_settled(each.second); });
    const std::string whose =
        side == Side{turn} ? "its score" : words("the score of ", side_title(rules, side));
    if (are_settled && rows.size() == 2) {
        report.paragraph(
            words("Whichever card ", player, " plays, ", whose, " is ", rows[1][0], "."));
        return;
    }
    const std::string_view order = is_sides_turn ? ", best first" : ", most damaging first";
    report.paragraph(
        words(player, "'s cards, and ", whose, " after each", are_settled ? order : "", ":"));
    report.blank().grid(rows);
}

void tell_of_line(Report& report, const State& state, const Cards& line) {
    const State end = after(state, line);
    if (!end.is_over()) return;
    std::vector<Texts> rows = diagram_parts(end).tricks;
    rows.erase(rows.begin() + 1, rows.begin() + 1 + std::ssize(state.tricks()));
    report.paragraph("One line of best play (> marks the lead):").blank().grid(rows).blank();
}

}  // namespace
}  // namespace heartless::api::analysis

namespace heartless::api {

Value summary_report(const Summary& summary) {
    using namespace analysis;
    Report report;
    if (const std::optional<Seat> turn = summary.state.turn()) {
        tell_of_sides(report, summary);
        tell_of_slams(report, summary);
        tell_of_cards(report, summary, *turn);
        report.blank();
        if (summary.sides.size() == 1) tell_of_line(report, summary.state, summary.sides[0].line);
    }
    return report.blocks();
}

}  // namespace heartless::api
