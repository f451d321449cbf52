#include "analysis/sample_reports.hpp"

#include <algorithm>
#include <cmath>

#include "analysis/report.hpp"
#include "game/clauses.hpp"
#include "game/fields.hpp"
#include "game/record_parts.hpp"

namespace heartless::api::analysis {
namespace {

constexpr double longest_bar = 30;

std::pair<double, double> ends_in(const Value& range) {
    const auto& ends = figure<Value::List>(range);
    return {figure<double>(ends.at(0)), figure<double>(ends.at(1))};
}

bool is_yes_or_no(std::string_view job) { return job == "slams" || job == "avoid"; }

std::string_view question_of(std::string_view job) {
    if (job == "slams") return "Can take all";
    if (job == "avoid") return "Can avoid";
    return job == "play" || job == "selfish" ? "Score" : "Value";
}

// A row for each value, with a bar as long as its share of the deals.
Report histogram(const Value& results, std::string_view job) {
    Value::Object shares;
    for (const Value& share : figure<Value::List>(results["values"])) {
        const Value& value = share["value"];
        const char* const answer = value == Value(0) ? "no" : "yes";
        shares.push_back({is_yes_or_no(job) ? answer : json_text(value), share});
    }
    if (figure<std::int64_t>(results["unproven"]["deals"]) != 0) {
        shares.push_back({"out of time", results["unproven"]});
    }
    if (shares.empty()) return {};

    double largest = 0;
    for (const auto& [name, share] : shares) {
        largest = std::max(largest, figure<double>(share["share"]));
    }
    std::vector<Texts> rows{{word(question_of(job)), "Deals", "Share", "95% interval", ""}};
    for (const auto& [name, share] : shares) {
        const double part = figure<double>(share["share"]);
        const double bar = part > 0 ? std::nearbyint(longest_bar * part / largest) : 0;
        rows.push_back({name, with_commas(figure<std::int64_t>(share["deals"])),
                        percent_text(share["share"], 6),
                        words(percent_text(share["low"], 5), " to ", percent_text(share["high"])),
                        std::string(static_cast<std::size_t>(bar), '#')});
    }
    return Report().grid(rows).blank();
}

Report compared_choices(const Value::List& choices, std::int64_t deals) {
    std::vector<Texts> rows{{"Choice", "Score", "Against the first"}};
    for (const Value& choice : choices) {
        const bool is_first = &choice == choices.data();
        rows.push_back({figure<std::string>(choice["choice"]),
                        mean_text(estimate_in(choice["score"])),
                        is_first ? "" : gap_text(estimate_in(choice["difference"]), deals)});
    }
    return choices.empty() ? Report() : Report().grid(rows);
}

std::string mean_sentence(const Value& results) {
    const auto [least, most] = ends_in(results["mean"]);
    std::string mean = with_decimals(least, 2);
    if (least != most) mean = words("between ", mean, " and ", with_decimals(most, 2));
    if (results.has("interval")) {
        const auto [low, high] = ends_in(results["interval"]);
        mean +=
            words(" (95% interval: ", with_decimals(low, 2), " to ", with_decimals(high, 2), ")");
    }
    return words("The mean is ", mean, ".");
}

// Deals that are given may differ in their number of seats.
bool is_for_four(const Value& plan) {
    if (!plan.has("game")) return false;
    if (plan["options"].has("players")) return plan["options"]["players"] == Value(4);
    return Rules(figure<std::string>(plan["game"])).players() == 4;
}

// "NS", or "0,2".
std::string side_in(const Value& plan) {
    if (const auto* letters = plan["side"].as<std::string>()) return *letters;
    const bool has_compass = is_for_four(plan);
    Texts seats;
    for (const Value& seat : figure<Value::List>(plan["side"])) {
        seats.push_back(has_compass ? seat_name(read_seat(seat, 4, "side"), 4).substr(0, 1)
                                    : json_text(seat));
    }
    return joined(seats, has_compass ? "" : ",");
}

}  // namespace

Value arena_report(const Rules& rules, const Value& results) {
    const auto& players = figure<Value::List>(results["players"]);
    const auto& first = figure<std::string>(players.at(0)["name"]);
    std::vector<Texts> rows{{"Player", "Seats", "Points a deal", "Against " + first}};
    for (const Value& player : players) {
        const bool is_first = &player == players.data();
        rows.push_back({figure<std::string>(player["name"]), json_text(player["seats"]),
                        mean_text(estimate_in(player["score"])),
                        is_first ? ""
                                 : gap_text(estimate_in(player["difference"]),
                                            figure<std::int64_t>(results["deals"]))});
    }
    const std::string deals = counted(figure<std::int64_t>(results["deals"]), "deal");
    return Report()
        .heading(rules, words(deals, ", seed ", json_text(results["seed"])))
        .grid(rows)
        .blank()
        .paragraph(
            "Low is good. Each deal was played once for each seating, and ± is a 95% interval.",
            "dim")
        .blocks();
}

Value study_report(const Value& results) {
    const auto& job = figure<std::string>(results["job"]);
    const std::string deals = counted(figure<std::int64_t>(results["deals"]), "deal");
    Report report;
    report.lines(words(figure<std::string>(results["title"]), "; ", deals, "\n"), "bold");
    if (job == "simulate") {
        report.append(compared_choices(figure<Value::List>(results["choices"]),
                                       figure<std::int64_t>(results["answered"])));
    } else {
        report.append(histogram(results, job));
        if (results.has("mean") && !is_yes_or_no(job)) report.paragraph(mean_sentence(results));
    }

    const auto warn_of = [&](std::string_view key, std::string_view remark) {
        const std::int64_t number = figure<std::int64_t>(results[key]);
        if (number != 0) report.paragraph(words(counted(number, "deal"), " ", remark), "yellow");
    };
    warn_of("timed_out",
            "ran out of time. The figures allow for any value within the proven bounds; "
            "to narrow them, run the study again with a longer --time-limit.");
    warn_of("bad", "could not be answered: the column `error` says why.");
    warn_of("missing", "not reached yet: run the study again to go on.");
    return report.blank().blocks();
}

std::string study_title(const Value& plan, const Texts& settings, const Texts& games) {
    Texts deals = plan.has("game") ? Texts{setting(plan["game"])} : games;
    if (deals.empty()) deals.emplace_back("given deals");
    deals.insert(deals.end(), settings.begin(), settings.end());
    if (plan.has("fixed")) deals.emplace_back("some cards fixed");
    if (plan.has("cards_each")) deals.push_back(setting(plan["cards_each"]) + " cards each");
    if (plan.has("given")) {
        const Rules rules = stated_rules(plan);
        deals.push_back("given " + clauses_in_words(read_clauses(plan["given"], rules.core()),
                                                    rules.players()));
    }

    std::string asked = setting(plan["job"]);
    if (asked == "avoid") asked += words(" ", setting(plan["cards"]));
    if (asked == "play") asked += words(" by ", setting(plan["level"]), " bots");
    if (asked == "simulate") {
        asked += words(" by ", setting(plan["level"]), " bots, pass ", setting(plan["passing"]),
                       plan["judge"] == Value("solver") ? ", valued by the solver" : "");
    }
    if (plan.has("side")) asked += words(", side ", side_in(plan));
    return words(joined(deals, ", "), ": ", asked);
}

}  // namespace heartless::api::analysis
