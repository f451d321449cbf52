// Selfish play, a forecast and the best pass, in a player's words.
#include "analysis/report.hpp"
#include "analysis/sentences.hpp"
#include "game/titles.hpp"
#include "game/words.hpp"
#include "heartless/reports.hpp"

namespace heartless::api {

Value selfish_report(const State& state, const SelfishScores& scores,
                     const std::map<Move, SelfishScores>& moves) {
    const Rules& rules = state.rules();
    analysis::Report report;
    report.paragraph(
        words("With every card on view, and each seat playing for itself, the scores are ",
              scores ? analysis::for_each_seat(rules, *scores) : "unknown", "."));
    const std::optional<Seat> turn = state.turn();
    if (!turn || !scores || moves.size() == 1) return report.blank().blocks();

    std::vector<Texts> rows{seat_titles(rules, {words("If ", seat_title(rules, *turn), " plays")})};
    Texts styles;
    for (const Move card : as_held(rules, state.legal_moves())) {
        const SelfishScores& after = moves.at(card);
        Texts& row = rows.emplace_back(Texts{card_face(card)});
        for (Seat seat = 0; seat < rules.players(); ++seat)
            row.push_back(after ? words((*after)[seat]) : "unknown");
        styles.emplace_back(after && (*after)[*turn] == (*scores)[*turn] ? "bold" : "");
    }
    return report.blank().grid(rows, styles).blank().blocks();
}

Value forecast_report(const State& state, const Forecast& forecast) {
    const Rules& rules = state.rules();
    std::vector<Texts> rows{seat_titles(rules, {""})};
    const auto add_row = [&](const std::string& name, const std::vector<double>& scores) {
        std::ranges::transform(scores, std::back_inserter(rows.emplace_back(Texts{name})),
                               with_one_decimal);
    };
    add_row("Now", forecast.expected);
    for (const Move move : as_held(rules, state.legal_moves()))
        add_row(words("After ", card_face(move)), forecast.cards.at(move));
    analysis::Report report;
    report.paragraph(
        "Each seat's expected score, among good players who see only their own hands:");
    return report.blank().grid(rows).blank().blocks();
}

Value pass_report(const State& state, const Solution& best) {
    const Rules& rules = state.rules();
    const Seat seat = state.turn().value_or(0);
    const Side side = rules.side_of(seat);
    State passed = state;
    passed.pass_cards(seat, best.cards);
    Texts shares;
    for (const PassedCards& pass : passed.passes()) {
        if (pass.giver != seat) continue;
        shares.push_back(
            words(card_faces(rules, pass.cards), " to ", seat_title(rules, pass.receiver)));
    }
    return analysis::Report()
        .paragraph(words("With every card on view, and all the others playing against ",
                         side_title(rules, side), ", the best pass",
                         best.value() ? "" : " found so far", " is ", joined(shares, ", "),
                         ". It holds the score to ", best.high, "."))
        .blank()
        .blocks();
}

}  // namespace heartless::api
