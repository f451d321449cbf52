#include "analysis/sentences.hpp"

#include <algorithm>

#include "analysis/grades.hpp"
#include "analysis/turns.hpp"
#include "game/diagram.hpp"
#include "game/rules.hpp"
#include "game/titles.hpp"
#include "game/words.hpp"

namespace heartless::api::analysis {
namespace {

std::string cards_cost(const Review& review, Seat seat) {
    int proven = 0;
    bool is_whole = true;
    for (const Decision& decision : review.decisions) {
        if (decision.seat != seat || !decision.trick()) continue;
        proven += decision.open_cost.low;
        is_whole = is_whole && decision.open_cost.value();
    }
    if (is_whole) return counted(proven, "point");
    return proven > 0 ? words("at least ", counted(proven, "point"))
                      : "nothing that was proven in the time";
}

std::string luck_and_skill(const Review& review, Seat seat) {
    const auto found = std::ranges::find(review.breakdowns, seat, &Breakdown::seat);
    if (found == review.breakdowns.end()) return "";
    return words(" Against the table's mean it scored ",
                 with_sign(found->dealt + found->skill + found->luck), ": ",
                 with_sign(found->dealt), " from the cards dealt, ", with_sign(found->skill),
                 " from mistakes, and ", with_sign(found->luck),
                 " from luck and the others' play.");
}

}  // namespace

std::string with_sign(double points) {
    const std::string text = with_one_decimal(points);
    return text.starts_with('-') || text == "0.0" ? text : words("+", text);
}

std::string accuracy_text(std::optional<double> accuracy) {
    return accuracy ? whole_percent(*accuracy / 100) : "-";
}

std::string_view feat(const Rules& rules) {
    return rules.core().slam == Slam::none ? "take every trick" : "shoot the moon";
}

std::string bounds_text(Bounds bounds) {
    return bounds.value() ? word(bounds.low) : words(bounds.low, " to ", bounds.high);
}

std::string score_text(const std::optional<Bounds>& score) {
    if (!score) return "unknown";
    return score->value() ? word(score->low) : words("between ", score->low, " and ", score->high);
}

std::string estimate_text(double mean, double error) {
    return words(with_one_decimal(mean), " ± ", with_one_decimal(margin_of(error)));
}

std::string scores_in_brief(const Summary& summary) {
    Texts parts;
    for (const SideSummary& side : summary.sides) {
        parts.push_back(
            words(side_title(summary.state.rules(), side.seats), " ", score_text(side.score)));
    }
    return joined(parts, ", ");
}

std::string for_each_seat(const Rules& rules, const std::vector<int>& numbers) {
    Texts parts;
    for (Seat seat = 0; seat < std::ssize(numbers); ++seat) {
        parts.push_back(words(numbers[seat], " for ", seat_title(rules, seat)));
    }
    return with_and(parts);
}

std::string hand_line(const Rules& rules, const Cards& hand) {
    Texts suits;
    for (const auto& [symbol, ranks] : holdings(rules, hand)) {
        suits.push_back(words(symbol, " ", ranks));
    }
    std::string line = joined(suits, "   ");
    const std::size_t joker = line.find(rank_face(joker_move));
    if (joker == std::string::npos) return line;
    return words(line.substr(0, joker), card_face(joker_move), line.substr(joker + 1));
}

std::string cards_by_seat(const Rules& rules, Seat leader, const Cards& cards,
                          std::optional<Seat> you) {
    Texts plays;
    Seat seat = leader;
    for (const Move card : cards) {
        plays.push_back(words(seat == you ? "You" : seat_title(rules, seat), " ", card_face(card)));
        seat = (seat + 1) % rules.players();
    }
    return joined(plays, ", ");
}

std::string choice_name(const Turn& turn, const std::vector<Move>& moves) {
    const Rules& rules = turn.state.rules();
    Texts parts;
    for (const PassedCards& pass : shared_out(turn, moves)) {
        parts.push_back(card_faces(rules, pass.cards));
    }
    return parts.empty() ? card_faces(rules, moves) : joined(parts, " / ");
}

std::string headline(const Turn& turn) {
    const Rules& rules = turn.state.rules();
    const std::string who = seat_title(rules, turn.seat);
    Texts passes;
    for (const PassedCards& pass : shared_out(turn, turn.played)) {
        passes.push_back(
            words(card_faces(rules, pass.cards), " to ", seat_title(rules, pass.receiver)));
    }
    if (!passes.empty()) return words(who, " passes ", with_and(passes));
    if (turn.state.phase() == Phase::bidding) {
        return who + (turn.played == Cards{capot_bid} ? " bids capot" : " makes no bid");
    }
    return words(who, turn.state.trick().empty() ? " leads " : " plays ",
                 card_faces(rules, turn.played));
}

std::string known_verdict(const Decision& decision) {
    if (decision.best == decision.played) return "Nothing looked better.";
    const std::string best = choice_name(decision, decision.best);
    const std::string cost = estimate_text(decision.known_cost, decision.known_error);
    if (decision.is_mistake()) {
        return words("A ", name_of(decision.grade()), ": it cost ", cost, " points. ", best,
                     " was better.");
    }
    if (!decision.is_close()) {
        return words("It was all but level with ", best, ", counting what the others score.");
    }
    return words("Too close to call: ", best, " looked better by only ", cost, ".");
}

std::string open_verdict(const Decision& decision) {
    const Bounds cost = decision.open_cost;
    if (cost.value() == 0) return "It cost nothing.";
    const std::string advice =
        decision.better ? words(" ", choice_name(decision, *decision.better), " was better.") : "";
    if (cost.value()) return words("It cost ", counted(cost.low, "point"), ".", advice);
    return words("Time ran out: it cost ", score_text(cost), " points.", advice);
}

std::string seat_verdict(const Review& review, Seat seat) {
    const std::string who = seat_title(review.state.rules(), seat);
    const std::vector<Mistake> mistakes = mistakes_of({&review, 1}, seat);
    const std::string known =
        mistakes.empty() ? "no clear mistake"
                         : words(counted(std::ssize(mistakes), "mistake"), ", worth about ",
                                 with_one_decimal(cost_of(mistakes)), " points");
    const std::string open =
        words(" With all hands open, ", who, "'s cards cost ", cards_cost(review, seat), ".");
    return words("On what ", who, " knew: ", known, ".", has_open_hands(review) ? open : "",
                 luck_and_skill(review, seat));
}

std::string mistake_in_words(const Decision& mistake, std::string_view of_deal) {
    const std::string played = choice_name(mistake, mistake.played);
    const std::vector<Reason> reasons = mistake.reasons();
    return words(stage(mistake), of_deal, ": ", played, " was a ", name_of(mistake.grade()), " (",
                 with_one_decimal(mistake.known_cost), "), ", choice_name(mistake, mistake.best),
                 " was better",
                 reasons.empty() ? "" : words(". ", played, " ", reasons.front().text));
}

Texts costliest_in_words(std::span<const Review> deals, Seat seat) {
    Texts lines;
    for (const auto [deal, decision] : costliest(deals, seat))
        lines.push_back(
            mistake_in_words(*decision, deals.size() > 1 ? words(" of deal ", deal) : ""));
    return lines;
}

std::string standing(const Review& review) {
    constexpr std::string_view stakes =
        " Costs as known count the chance of winning it, so they are higher in a close finish, and "
        "lower for a seat that has all but won or lost.";
    const Rules& rules = review.state.rules();
    return words("The match stands at ", for_each_seat(rules, review.totals), ".",
                 plays_for_match(rules, review.totals, review.deals_left) ? stakes : "");
}

}  // namespace heartless::api::analysis
