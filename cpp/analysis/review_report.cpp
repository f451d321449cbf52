// A review, and the sum of a match, as tables.
#include <algorithm>
#include <array>

#include "analysis/explanations.hpp"
#include "analysis/grades.hpp"
#include "analysis/notes.hpp"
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

void tell_of_worst(Report& report, const std::string& who, const Texts& mistakes) {
    report.lines(who + (mistakes.empty() ? " made no clear mistake." : "'s costliest:"));
    for (const std::string& mistake : mistakes) report.paragraph(words("  ", mistake));
}

// The hands as dealt and the passes, as far as they are known.
void tell_of_start(Report& report, const Review& review, const std::vector<Turn>& turns) {
    const Rules& rules = review.state.rules();
    const DiagramParts start = diagram_parts(turns.front().state);
    Texts lines = start.hands;
    lines.insert(lines.end(), start.notes.begin(), start.notes.end() - 1);  // Not whose turn it is.
    while (!lines.empty() && lines.back().empty()) lines.pop_back();
    if (review.view) {
        const Seat seat = review.view->seat();
        lines = {words(seat_title(rules, seat), " holds  ",
                       hand_line(rules, review.state.dealt_hand(seat)))};
    }
    report.lines(joined(lines, "\n") + "\n");

    std::string passes;
    for (const Turn& turn : turns) {
        if (!turn.shares.empty()) passes += headline(turn) + ".\n";
    }
    if (review.view && !passes.empty())
        passes += words("It receives ", card_faces(rules, review.view->received()), ".\n");
    if (!passes.empty()) report.lines(passes);
}

void tell_of_play(Report& report, const State& deal) {
    if (const auto bidder = deal.capot()) {
        report.lines(seat_title(deal.rules(), *bidder) + " bids capot.\n");
    }
    if (!deal.tricks().empty()) report.grid(diagram_parts(deal).tricks).blank();
}

void tell_why(Report& report, const Review& review, Seat seat, bool with_examples) {
    const std::vector<Mistake> mistakes = mistakes_of({&review, 1}, seat);
    for (const auto [deal, decision] : mistakes) {
        const std::vector<Reason> reasons = decision->reasons();
        if (reasons.empty()) continue;
        report.paragraph(words(capitalized(stage(*decision)), ": ",
                               choice_name(*decision, decision->played), " ", reasons_text(reasons),
                               "."));
        if (with_examples)
            report.append(example_report(review.state.rules(), seat, reasons.front()));
    }
    if (!mistakes.empty()) report.blank();
}

Texts row_of(const Decision& decision) {
    const std::optional<int> trick = decision.trick();
    std::string when = trick ? word(*trick) : word(decision.shares.empty() ? "bid" : "pass");
    when.insert(0, std::string_view("Trick").size() - when.size(), ' ');
    const std::string played = choice_name(decision, decision.played);
    const std::string grade = word(name_of(decision.grade()));
    if (decision.is_forced()) return {when, played, grade, "", "", "", ""};
    const bool is_wrong = decision.is_mistake();
    return {when,
            played,
            grade,
            is_wrong ? estimate_text(decision.known_cost, decision.known_error)
                     : word(decision.is_close() ? "too close to call" : "-"),
            is_wrong ? choice_name(decision, decision.best) : "",
            bounds_text(decision.open_cost),
            decision.better ? choice_name(decision, *decision.better) : ""};
}

void tell_of_seat(Report& report, const Review& review, Seat seat, bool with_examples) {
    const State& deal = review.state;
    std::string who = seat_title(deal.rules(), seat);
    if (const Texts names = player_names(deal); !names[seat].empty()) {
        who += words(" (", names[seat], ")");
    }
    if (deal.is_over()) who += words(" scored ", deal.scores()[seat]);
    if (const auto accuracy = review.accuracy(seat))
        who += words(", with an accuracy of ", accuracy_text(accuracy));
    std::vector<Texts> rows{
        Texts{"Trick", "Played", "Grade", "As known", "Better", "Hands open", "Better"}};
    Texts styles;
    for (const Decision& decision : review.decisions) {
        if (decision.seat != seat) continue;
        rows.push_back(row_of(decision));
        styles.emplace_back(decision.is_mistake() ? "yellow" : "");
    }
    for (Texts& row : rows) row.resize(has_open_hands(review) ? row.size() : row.size() - 2);
    report.lines(who, "bold").grid(rows, styles).blank();
    tell_why(report, review, seat, with_examples);
    report.paragraph(seat_verdict(review, seat)).blank();
}

void tell_of_columns(Report& report, const Review& review) {
    constexpr std::string_view in_a_deal =
        "the points that a choice loses against the table on average";
    constexpr std::string_view in_a_match =
        "the fall in the chance of winning the match, in points at level totals";
    constexpr std::string_view the_rest =
        ", on what the seat could know, with a 95% margin. Only a loss beyond its margin is shown.";
    constexpr std::string_view with_open_hands =
        " Hands open: the rise in the score that the seat can be sure of, with every card on view "
        "and all the others against it.";
    constexpr std::string_view for_pairs =
        " With partners, both costs are to the pair, and the partner is not against it.";
    const Rules& rules = review.state.rules();
    report.paragraph(
        words("As known: ",
              plays_for_match(rules, review.totals, review.deals_left) ? in_a_match : in_a_deal,
              the_rest, has_open_hands(review) ? with_open_hands : "",
              rules.core().partners == Partners::none ? "" : for_pairs),
        "dim");
    const auto is_open = [](const Decision& decision) { return !decision.open_cost.value(); };
    if (has_open_hands(review) && std::ranges::any_of(review.decisions, is_open)) {
        report.paragraph(
            "A range is proven bounds, where time ran out: a longer time limit narrows it.",
            "yellow");
    }
}

constexpr std::array grades_of_choices{Grade::best, Grade::good, Grade::slip, Grade::mistake,
                                       Grade::blunder};

Texts match_row(const std::vector<Review>& deals, Seat seat, const std::string& who) {
    std::map<Grade, int> counts;
    for (const Review& deal : deals) {
        for (const Decision& each : deal.decisions)
            counts[each.grade()] += each.seat == seat ? 1 : 0;
    }
    Texts row{who};
    for (const Grade grade : grades_of_choices) row.push_back(word(counts[grade]));
    row.push_back(with_one_decimal(cost_of(mistakes_of(deals, seat))));
    row.push_back(accuracy_text(accuracy_in(deals, seat)));
    return row;
}

}  // namespace
}  // namespace heartless::api::analysis

namespace heartless::api {

// The costliest decisions; then the deal, its tricks, and a table for each seat.
Value review_report(const Review& review, bool with_examples) {
    using namespace analysis;
    const State& deal = review.state;
    Report report;
    report.lines(title(deal.rules(), review.label) + "\n", "bold");
    if (const std::string notes = meta_notes(deal); !notes.empty()) report.paragraph(notes).blank();
    const std::vector<Turn> turns = turns_shown(review);
    if (turns.empty()) return report.paragraph(nothing_to_review).blank().blocks();
    if (!review.totals.empty()) report.paragraph(standing(review)).blank();
    for (const Seat seat : review.seats()) {
        tell_of_worst(report, seat_title(deal.rules(), seat),
                      costliest_in_words({&review, 1}, seat));
    }
    tell_of_start(report.blank(), review, turns);
    tell_of_play(report, deal);
    for (const Seat seat : review.seats()) tell_of_seat(report, review, seat, with_examples);
    tell_of_columns(report, review);
    return report.blank().blocks();
}

Value match_report(const std::vector<Review>& deals) {
    using namespace analysis;
    std::map<Seat, std::string> seats;
    int reviewed = 0;
    for (const Review& deal : deals) {
        for (const Seat seat : deal.seats()) seats[seat] = seat_title(deal.state.rules(), seat);
        reviewed += deal.decisions.empty() ? 0 : 1;
    }
    Report report;
    if (seats.empty()) return report.blocks();

    std::vector<Texts> rows{Texts{""}};
    for (const Grade grade : grades_of_choices)
        rows[0].push_back(capitalized(word(name_of(grade))));
    rows[0].emplace_back("Cost as known");
    rows[0].emplace_back("Accuracy");
    for (const auto& [seat, who] : seats) rows.push_back(match_row(deals, seat, who));
    report.lines(words("The match, over ", counted(reviewed, "deal"), "\n"), "bold");
    report.grid(rows).blank();
    for (const auto& [seat, who] : seats)
        tell_of_worst(report, who, costliest_in_words(deals, seat));
    return report.blank().blocks();
}

}  // namespace heartless::api
