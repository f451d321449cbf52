#include "analysis/advice_report.hpp"

#include <algorithm>
#include <numeric>

#include "analysis/advice_page.hpp"
#include "analysis/explanations.hpp"
#include "analysis/grades.hpp"
#include "analysis/sentences.hpp"
#include "game/fields.hpp"
#include "game/rounding.hpp"
#include "game/rules.hpp"

namespace heartless::api::analysis {
namespace {

constexpr std::size_t most_passes_shown = 10;
constexpr std::size_t most_places_shown = 4;

std::vector<Advice> worth_showing(const View& view, const std::vector<Advice>& advice) {
    if (view.phase() != Phase::passing) return advice;
    std::vector<Advice> kept;
    for (const Advice& each : advice) {
        if (kept.size() < most_passes_shown || each.is_asked) kept.push_back(each);
    }
    return kept;
}

// A pass to several seats is shared out in the order in which its cards are listed.
bool is_shared_pass(const View& view) {
    const std::optional<OwedPass> owed = view.owed_pass();
    return owed && owed->receivers.front() != owed->receivers.back();
}

std::string choice_faces(const View& view, const std::vector<Move>& moves) {
    return is_shared_pass(view) ? faces_in_order(moves) : card_faces(view.rules(), moves);
}

std::string_view kind_of_choice(Phase phase) {
    if (phase == Phase::passing) return "Pass";
    return phase == Phase::bidding ? "Bid" : "Card";
}

// "West 60%, North 31%, the widow 9%".
std::string likeliest_places(const Rules& rules, const std::vector<double>& chances) {
    std::vector<Seat> places(chances.size());
    std::iota(places.begin(), places.end(), 0);
    std::ranges::stable_sort(places, std::greater(), [&](Seat place) { return chances[place]; });
    Texts parts;
    for (const Seat place : places) {
        if (chances[place] == 0 || parts.size() == most_places_shown) break;
        parts.push_back(words(place == rules.players() ? "the widow" : seat_title(rules, place),
                              " ", whole_percent(chances[place])));
    }
    return joined(parts, ", ");
}

bool samples_points(const View& view) {
    const Value record = view.to_record();
    const auto counts = [&](Move card) { return view.rules().value_of(card) != 0; };
    return !record.has("points") && std::ranges::any_of(read_cards(record["gone"]), counts);
}

std::string key_to_advice(const View& view, const std::vector<Advice>& advice) {
    const heartless::Rules& rules = view.rules().core();
    Texts sentences{"The score is for the whole deal, with a 95% margin; low is good."};
    const auto add_if = [&](bool holds, const char* sentence) {
        if (holds) sentences.emplace_back(sentence);
    };
    const bool is_match = plays_for_match(view.rules(), view.totals(), view.deals_left());
    add_if(!is_match, "\"Behind\" gives the order, and also counts what the others score.");
    add_if(is_match,
           "\"Behind\" gives the order, and is mostly the chance of the match, counted in points.");
    add_if(is_match && rules.target_loses, "All win but the seats that lose.");
    add_if(rules.partners == Partners::pooled, "The cards taken and the moon are the pair's.");
    add_if(is_shared_pass(view), "The cards go to the seats in turn, from your left.");
    add_if(samples_points(view), "Who took the cards gone is sampled: --points would say.");
    add_if(std::ranges::any_of(advice, &Advice::is_asked), "A * marks your own choice.");
    return joined(sentences, " ");
}

std::vector<Texts> advice_table(const View& view, const std::vector<Advice>& advice) {
    std::vector<Texts> rows{{word(kind_of_choice(view.phase())), "Expected score", "Behind"}};
    for (const Advice& each : advice) {
        rows.push_back({words(choice_faces(view, each.moves), each.is_asked ? " *" : ""),
                        estimate_text(each.expected, each.error), with_one_decimal(each.cost)});
    }
    for (const auto& [heading, event, chances] : chance_columns(view, advice)) {
        rows.front().push_back(heading);
        for (std::size_t row = 0; row < chances.size(); ++row) {
            rows[row + 1].push_back(whole_percent(chances[row]));
        }
    }
    return rows;
}

}  // namespace

// Choices that follow each other for the same reason share a line.
Report advice_with_reasons(const View& view, const std::vector<Advice>& advice,
                           bool with_examples) {
    Report report;
    report.grid(advice_table(view, advice));
    if (!advice.empty() && !why_behind(advice.back()).empty()) report.blank();
    for (auto first = advice.begin(), end = first; first != advice.end(); first = end) {
        Texts names;
        for (; end != advice.end() && why_behind(*end) == why_behind(*first); ++end)
            names.push_back(choice_faces(view, end->moves));
        if (why_behind(*first).empty()) continue;
        report.paragraph(words(joined(names, ", "), ": ", why_behind(*first), "."));
        if (with_examples && is_mistake(first->cost, first->cost_error))
            report.append(example_report(view.rules(), view.seat(), first->reasons.front()));
    }
    return report;
}

Value advice_report(const Bot& bot, const View& view, const std::vector<Advice>& advice,
                    std::string_view place, bool with_examples) {
    const Rules& rules = view.rules();
    Report report;
    report.heading(rules, place);
    report.lines(words(seat_title(rules, view.seat()), " holds  ", hand_line(rules, view.hand())));
    if (view.owed_pass()) report.paragraph(words("To pass: ", owed_pass_in_words(view)));
    if (const std::optional<Seat> leader = view.leader(); leader && !view.trick().empty()) {
        report.paragraph(words("On the table: ", cards_by_seat(rules, *leader, view.trick())));
    }
    report.blank()
        .append(advice_with_reasons(view, worth_showing(view, advice), with_examples))
        .blank();
    if (const std::vector<Whereabouts> holders = bot.likely_holders(view); !holders.empty()) {
        report.paragraph("Where the dangerous cards probably lie:");
        for (const auto& [card, chances] : holders) {
            report.lines(words("  ", card_face(card), ": ", likeliest_places(rules, chances)));
        }
        report.blank();
    }
    return report.paragraph(key_to_advice(view, advice), "dim").blank().blocks();
}

Value advice_record(const Bot& bot, const View& view, const std::vector<Advice>& advice) {
    Value::List choices;
    for (const Advice& each : worth_showing(view, advice)) {
        choices.push_back(to_value(each).set("asked", each.is_asked));
    }
    Value::Object beliefs;
    for (auto& [card, chances] : bot.likely_holders(view)) {
        for (double& chance : chances) chance = rounded(chance, 3);
        beliefs.push_back({name_of(card), chances});
    }
    return to_value(view, {}).set("choices", choices).set("beliefs", beliefs);
}

}  // namespace heartless::api::analysis
