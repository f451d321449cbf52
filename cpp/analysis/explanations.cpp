#include "analysis/explanations.hpp"

#include <algorithm>

#include "analysis/grades.hpp"
#include "analysis/sentences.hpp"
#include "analysis/turns.hpp"
#include "game/words.hpp"
#include "heartless/drawing.hpp"
#include "heartless/reports.hpp"

namespace heartless::api::analysis {
namespace {

std::vector<Reason> worth_telling(std::vector<Reason> reasons) {
    if (reasons.empty()) return reasons;
    const auto is_nil = [](const Reason& reason) { return with_sign(reason.points) == "0.0"; };
    reasons.erase(std::remove_if(reasons.begin() + 1, reasons.end(), is_nil), reasons.end());
    return reasons;
}

std::vector<Texts> hands_of(const Rules& rules, const Example& example) {
    std::vector<Texts> rows{{"", "A deal that fits"}};
    for (Seat seat = 0; seat < std::ssize(example.hands); ++seat)
        rows.push_back({seat_title(rules, seat), hand_line(rules, example.hands[seat])});
    if (!example.widow.empty()) rows.push_back({"Widow", card_faces(rules, example.widow)});
    return rows;
}

// A > marks the card led.
Texts row_of_trick(const Rules& rules, const Trick& trick) {
    Texts row(rules.players());
    int points = 0;
    for (int place = 0; place < std::ssize(trick.cards); ++place) {
        row.at((trick.leader + place) % rules.players()) =
            words(place == 0 ? ">" : "", card_face(trick.cards[place]));
        points += rules.value_of(trick.cards[place]);
    }
    row.push_back(words(seat_title(rules, trick.winner), points == 0 ? "" : words(" ", points)));
    return row;
}

}  // namespace

std::string reasons_text(const std::vector<Reason>& reasons) {
    Texts parts;
    for (const Reason& reason : worth_telling(reasons))
        parts.push_back(words(reason.text, " (", with_sign(reason.points), ")"));
    return joined(parts, "; ");
}

Value::List reasons_page(const Rules& rules, Seat seat, const std::vector<Reason>& reasons) {
    Value::List page;
    for (const Reason& reason : worth_telling(reasons)) {
        page.emplace_back(Value::Object{{"points", with_sign(reason.points)},
                                        {"text", capitalized(reason.text)},
                                        {"example", example_report(rules, seat, reason).blocks()}});
    }
    return page;
}

Report example_report(const Rules& rules, Seat seat, const Reason& reason) {
    if (!reason.example) return {};
    const Example& example = *reason.example;
    std::vector<Texts> tricks{seat_titles(rules)};
    Texts styles;
    tricks[0].emplace_back("Won by");
    for (const Trick& trick : example.tricks) {
        tricks.push_back(row_of_trick(rules, trick));
        styles.emplace_back(trick.winner == seat ? "bold" : "");
    }
    Report report;
    report.blank().grid(hands_of(rules, example)).blank().grid(tricks, styles).blank();
    return report
        .paragraph(words("It ends with ", for_each_seat(rules, example.scores),
                         ". After the best choice it ends with ",
                         for_each_seat(rules, example.best_scores), "."),
                   "dim")
        .blank();
}

std::string why_behind(const Advice& advice) {
    if (is_too_close(advice.cost, advice.cost_error)) return "too close to call";
    return is_mistake(advice.cost, advice.cost_error) && !advice.reasons.empty()
               ? advice.reasons.front().text
               : "";
}

std::string warning_against(const Decision& blunder) {
    return words("Wait: ", choice_name(blunder, blunder.played),
                 " looks like a blunder, which costs ",
                 estimate_text(blunder.known_cost, blunder.known_error),
                 " points, weighed by your chance in the match.");
}

SecondTry second_try(const Decision& decision, const std::vector<Move>& moves) {
    const auto choice = std::ranges::find_if(decision.choices, [&](const Choice& each) {
        return std::ranges::is_permutation(each.moves, moves) &&
               in_usual_order(decision, moves) == each.moves;
    });
    if (choice == decision.choices.end())
        throw IllegalMove(words(faces_in_order(moves), " is not one of the choices"));
    const std::string name = choice_name(decision, choice->moves);
    if (!choice->cost) return {false, words(name, " is better only with all hands open.")};
    if (choice->cost == 0) return {true, words("Yes: nothing is better than ", name, ".")};
    // A choice that was set aside early has a wide margin, so it must also halve the cost.
    if (!is_mistake(*choice->cost, choice->cost_error.value_or(0)) &&
        2 * *choice->cost < decision.known_cost)
        return {true, words("Yes: ", name, " is about as good as ",
                            choice_name(decision, decision.best), ".")};
    return {false, words(choice->moves == decision.played ? "That was the mistake: " : "No: ", name,
                         " ", reasons_text(choice->reasons), ".")};
}

Value picture_as_known(const Turn& turn) {
    return turn.view ? picture_of(*turn.view) : picture_of(turn.state, turn.seat);
}

Report retry_report(const Decision& decision) {
    const State& state = decision.state;
    const Rules& rules = state.rules();
    Report report;
    report.blank().lines(words(seat_title(rules, decision.seat), ", at ", stage(decision)), "bold");
    const Value picture = picture_as_known(decision);
    for (const Value& remark : *picture["remarks"].as<Value::List>())
        report.paragraph(setting(remark));
    if (!state.tricks().empty()) report.grid(diagram_parts(state).tricks);
    if (const std::optional<Seat> leader = state.leader(); leader && !state.trick().empty())
        report.paragraph(words("Table:   ", cards_by_seat(rules, *leader, state.trick())));
    report.lines(words("Hand:    ", hand_line(rules, state.hand(decision.seat))));
    if (decision.trick()) return report;
    Texts choices;
    for (const Choice& each : decision.choices)
        choices.push_back(choice_name(decision, each.moves));
    std::ranges::sort(choices);
    for (const PassShare share : decision.shares)
        report.paragraph(words("To pass: ", counted(share.size, "card"), " to ",
                               seat_title(rules, share.receiver)));
    return report.paragraph(words("Choices: ", joined(choices, ", ")));
}

}  // namespace heartless::api::analysis
