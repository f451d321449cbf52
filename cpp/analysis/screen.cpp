#include "analysis/screen.hpp"

#include <algorithm>

#include "analysis/advice_report.hpp"
#include "analysis/explanations.hpp"
#include "analysis/sentences.hpp"
#include "analysis/weighing.hpp"
#include "game/api.hpp"
#include "game/words.hpp"
#include "heartless/drawing.hpp"

namespace heartless::api::screen {
namespace {

using analysis::cards_by_seat;

constexpr std::size_t most_hints = 5;

std::string welcome(const SoloMatch& solo) {
    const Rules& rules = solo.rules();
    std::string who = seat_title(rules, solo.seat());
    for (const Seat seat : rules.side_of(solo.seat())) {
        if (seat != solo.seat()) who += words(", and ", solo.called(seat), " is your partner");
    }
    Texts others;
    for (int steps = 1; steps < rules.players(); ++steps)
        others.push_back(solo.name_of(seat_after(solo.seat(), rules.players(), steps)));
    who += words(". From your left sit ", with_and(others));
    const int length = rules.core().length;
    const std::string end = length != 0 ? words("is of ", counted(length, "deal"))
                                        : words("ends at ", rules.core().target);
    return words("You are ", who, ". Low scores are good, and the match ", end,
                 ". Type help for the commands.");
}

Report deal_heading(const SoloMatch& solo) {
    const std::string number = std::to_string(solo.match().deals().size() + 1);
    const std::string dealer = solo.called(solo.state().dealer());
    return Report().lines(words("\n=== Deal ", number, ", dealt by ", dealer, " ==="), "bold");
}

bool widow_goes_first(const Rules& rules) { return rules.core().widow == WidowTrick::first; }

// What another seat's widow counts is a secret.
std::string points_in_view(const SoloMatch& solo) {
    const View view = solo.view();
    const std::vector<int> points = view.scores();
    const std::vector<Trick> tricks = view.tricks();
    const bool is_widow_taken = widow_goes_first(solo.rules()) && !tricks.empty();
    Texts parts;
    for (Seat seat = 0; seat < solo.rules().players(); ++seat) {
        const bool hides_widow = is_widow_taken && seat == tricks[0].winner && seat != solo.seat();
        if (points[seat] == 0 && !hides_widow) continue;
        parts.push_back(words(capitalized(solo.called(seat)), " ", points[seat],
                              hides_widow ? " + widow" : ""));
    }
    return joined(parts, ", ");
}

Texts cells_of(const solo::ScoreRow& row) {
    const auto& [name, figures] = row;
    Texts cells{name};
    for (const int figure : figures) {
        cells.push_back(figure == 0 && name == "Reset" ? "" : std::to_string(figure));
    }
    return cells;
}

Report slam_turn(const SoloMatch& solo) {
    std::vector<Texts> rows{seat_titles(solo.rules(), {"Totals after"})};
    for (const solo::ScoreRow& row : solo.slam_choices()) rows.push_back(cells_of(row));
    const std::string_view text =
        "You have shot the moon! Take it off your own score, or add it to the others'?";
    return Report().paragraph(text, "bold").grid(rows);
}

Report passes_received(const SoloMatch& solo) {
    Report report;
    for (const auto& [giver, receiver, cards, size] : solo.state().passes()) {
        if (receiver != solo.seat()) continue;
        const std::string faces = card_faces(solo.rules(), cards);
        report.paragraph(words(solo.called(giver), " passes you ", faces, "."));
    }
    return report;
}

Report capot_bid(const SoloMatch& solo, std::string_view style) {
    const std::optional<Seat> bidder = solo.state().capot();
    if (!bidder) return {};
    return Report().paragraph(words("Capot is bid by ", solo.called(*bidder), "."), style);
}

Report trick_won(const SoloMatch& solo) {
    const Rules& rules = solo.rules();
    const std::vector<Trick> tricks = solo.state().tricks();
    const auto& [leader, cards, winner] = tricks.back();
    Report report;
    report.paragraph(words(cards_by_seat(rules, leader, cards, solo.seat()), ": won by ",
                           solo.called(winner), "."));
    const std::optional<Seat> bidder = solo.state().capot();
    const auto is_lost = [&](const Trick& trick) { return trick.winner != bidder; };
    if (bidder && winner != bidder && std::ranges::count_if(tricks, is_lost) == 1)
        report.paragraph("The capot has failed.", "yellow");
    const Cards widow = listed(rules.core().to_moves(solo.state().core().setup().deal.widow));
    const bool is_due = widow_goes_first(rules) ? tricks.size() == 1 : solo.state().is_over();
    if (widow.empty() || !is_due) return report;
    const bool is_seen = winner == solo.seat() || solo.state().is_over();
    return report.paragraph(words("The widow goes to ", solo.called(winner), ": ",
                                  is_seen ? card_faces(rules, widow) : "face down", "."));
}

Report news_of(SoloMatch& solo, const std::vector<Move>& moves) {
    Report news;
    for (const Move move : moves) {
        const Phase before = solo.state().phase();
        solo.push(move);
        const bool has_phase_ended = solo.state().phase() != before;
        if (before == Phase::passing && has_phase_ended) news.append(passes_received(solo));
        if (before == Phase::bidding && has_phase_ended) news.append(capot_bid(solo, "yellow"));
        if (before == Phase::play && solo.state().trick().empty()) news.append(trick_won(solo));
    }
    return news;
}

Report end_deal(SoloMatch& solo, std::optional<Slam> choice) {
    solo.score_deal(choice);
    if (!solo.match().is_over()) return scores(solo).append(deal_heading(solo));
    const bool has_won = std::ranges::count(solo.match().winners(), solo.seat()) != 0;
    return scores(solo).blank().paragraph(solo.result_in_words() + ".",
                                          has_won ? "bold green" : "bold");
}

}  // namespace

Report turn(const SoloMatch& solo, const Limits& limits) {
    if (solo.has_slam_to_choose()) return slam_turn(solo);
    const Rules& rules = solo.rules();
    const View view = solo.view();
    Report report;
    report.blank();
    if (const std::optional<Seat> leader = view.leader()) {
        const std::string number = std::to_string(view.tricks().size() + 1);
        const std::string all = std::to_string(view.tricks().size() + view.hand().size());
        report.lines(words("Trick ", number, " of ", all), "bold");
        if (const std::string points = points_in_view(solo); !points.empty()) {
            report.paragraph(words("Points:  ", points));
        }
        if (const Cards trick = view.trick(); !trick.empty()) {
            report.paragraph(words("Table:   ", cards_by_seat(rules, *leader, trick)));
        }
    }
    report.lines(words("Hand:    ", analysis::hand_line(rules, view.hand())));
    if (solo.has_nothing_at_stake(limits)) {
        report.paragraph("Nothing is left to play for: type claim to finish the deal.", "yellow");
    }
    return report;
}

std::string question(const SoloMatch& solo) {
    if (solo.has_slam_to_choose()) return "self or others";
    const View view = solo.view();
    if (view.phase() == Phase::bidding) return "Bid capot, to take every trick? (yes or no)";
    if (view.phase() == Phase::passing) return solo.pass_in_words();
    const Cards legal = view.legal_moves();
    const std::string_view verb = view.trick().empty() ? "Lead " : "Play ";
    const std::string faces = card_faces(solo.rules(), legal);
    if (legal.size() == 1) return words(verb, faces, " (Enter)");
    return words(verb, legal.size() == view.hand().size() ? "any card" : words("one of ", faces));
}

Report hint(SoloMatch& solo, const Limits& limits) {
    const View view = solo.view();
    std::vector<Advice> advice = Bot(Level::strong).advise(view, {}, limits);
    advice.resize(std::min(advice.size(), most_hints));
    solo.note_aid("hint");
    return analysis::advice_with_reasons(view, advice, false);
}

Report warning(SoloMatch& solo, const std::vector<Move>& moves, const Limits& limits) {
    solo.check_moves(moves);
    const std::optional<Decision> blunder = analysis::blunder_in(solo.view(), moves, limits);
    if (!blunder) return {};
    solo.note_aid("tutor");
    const std::string why = analysis::reasons_text(blunder->reasons());
    return Report()
        .paragraph(words(analysis::warning_against(*blunder), " It ", why, "."), "yellow")
        .paragraph("Type it again to go ahead, or choose again.");
}

Report history(const SoloMatch& solo) {
    Report report;
    for (const auto& [giver, receiver, cards, size] : solo.state().passes()) {
        if (giver != solo.seat() || cards.empty()) continue;
        const std::string faces = card_faces(solo.rules(), cards);
        report.paragraph(words("You passed ", faces, " to ", solo.called(receiver), "."));
    }
    report.append(capot_bid(solo, ""));
    if (solo.state().tricks().empty()) return report.paragraph("No trick has been played yet.");
    return report.grid(diagram_parts(solo.state()).tricks);
}

Report scores(const SoloMatch& solo) {
    std::vector<Texts> rows{{"Deal"}};
    for (Seat seat = 0; seat < solo.rules().players(); ++seat) {
        rows[0].push_back(capitalized(solo.called(seat)));
    }
    for (const solo::ScoreRow& row : solo::score_rows(solo.match())) rows.push_back(cells_of(row));
    Texts styles(rows.size() - 1);
    for (const solo::ScoreRow& row : solo::sum_rows(solo.match())) rows.push_back(cells_of(row));
    styles.resize(rows.size() - 1, "bold");
    return Report().blank().grid(rows, styles);
}

Report begin(SoloMatch& solo) {
    solo.drop_unfinished_pass();
    Report report;
    report.lines(title(solo.rules()), "bold").paragraph(welcome(solo));
    return report.append(deal_heading(solo));
}

Report bots_step(SoloMatch& solo, const Limits& limits) {
    if (!solo.state().is_over()) return news_of(solo, {solo.bots_move(limits)});
    const std::optional<Slam> choice = solo.bots_slam_choice();
    Report report;
    if (const std::optional<Seat> chooser = solo.match().slam_chooser()) {
        const std::string_view effect =
            choice == Slam::others ? "adds it to the others' scores" : "takes it off its own";
        report.paragraph(words(solo.called(*chooser), " has shot the moon, and ", effect, "."),
                         "yellow");
    }
    return report.append(end_deal(solo, choice));
}

Report play(SoloMatch& solo, const std::vector<Move>& moves) {
    solo.check_moves(moves);
    return news_of(solo, moves);
}

Report claim(SoloMatch& solo, const Limits& limits) {
    const Cards rest = solo.claimed_rest(limits);
    return Report().paragraph("Your claim is good.").append(news_of(solo, rest));
}

Report finish(SoloMatch& solo, const Limits& limits) {
    solo.note_aid("finish");
    Report report;
    while (!solo.state().is_over()) report.append(news_of(solo, {solo.finishing_move(limits)}));
    return report;
}

Report choose_slam(SoloMatch& solo, Slam choice) {
    solo.check_slam_to_choose();
    return end_deal(solo, choice);
}

}  // namespace heartless::api::screen
