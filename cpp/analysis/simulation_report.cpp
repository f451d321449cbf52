#include "analysis/simulation_report.hpp"

#include <algorithm>
#include <cmath>

#include "analysis/report.hpp"
#include "analysis/sample_figures.hpp"
#include "game/clauses.hpp"
#include "game/record_parts.hpp"

namespace heartless::api::analysis {
namespace {

std::string name_of_choice(const Value& choice) {
    return harmless(figure<std::string>(choice["choice"]));
}

std::string rarity_text(double probability) {
    if (probability >= 0.001) return percent_text(probability) + " of all";
    if (probability >= 1e-12) return "one in " + with_commas(std::llround(1 / probability));
    return words("about one in 10^", static_cast<int>(std::lround(-std::log10(probability))));
}

std::string deals_in_words(const Rules& rules, const Value& results) {
    const std::vector<Clause> clauses = read_clauses(results["given"], rules.core());
    const std::string rarity = rarity_text(figure<double>(results["probability"]));
    const std::string deals =
        clauses.empty()
            ? "Any deal"
            : words("Given ", clauses_in_words(clauses, rules.players()), " (", rarity, ")");
    if (results.has("cards_each"))
        return words(deals, ", as an ending of ", setting(results["cards_each"]), " cards each.");
    const auto& passing = figure<std::string>(results["passing"]);
    return words(deals, passing == "none" ? ", with no pass." : ". Passing: " + passing + ".");
}

// A column that has nothing to tell is left out.
std::vector<Texts> choices_grid(const Rules& rules, const Value& results) {
    const auto& choices = figure<Value::List>(results["choices"]);
    const bool is_solved = results["judge"] == Value("solver");
    std::vector<Texts> rows(choices.size() + 1);
    const auto add_column = [&](std::string_view heading, const auto& cell_of) {
        rows.front().emplace_back(heading);
        for (std::size_t place = 0; place < choices.size(); ++place)
            rows[place + 1].push_back(cell_of(choices[place]));
    };
    add_column("Choice", name_of_choice);
    add_column(is_solved ? "Value" : "Score",
               [](const Value& it) { return mean_text(estimate_in(it["score"])); });
    if (choices.size() > 1) {
        add_column("Against the first", [&](const Value& it) {
            return &it == choices.data() ? ""
                                         : gap_text(estimate_in(it["difference"]),
                                                    figure<std::int64_t>(results["deals"]));
        });
    }
    if (std::ranges::any_of(choices, [](const Value& it) { return it["made"] != Value(1.0); }))
        add_column("Made", [](const Value& it) { return percent_text(it["made"]); });
    if (!choices.front().has("chances")) return rows;

    add_column("Others",
               [](const Value& it) { return with_decimals(figure<double>(it["others"]), 2); });
    const auto add_chance = [&](std::string_view heading, std::string_view key) {
        add_column(heading, [&](const Value& it) { return percent_text(it["chances"][key]); });
    };
    const heartless::Rules& core = rules.core();
    if (core.value[queen_of_spades] > 0) add_chance("Takes Q♠", "queen");
    if (core.slam == Slam::none && !core.capot_bids) return rows;
    add_chance(core.capot_bids ? "Makes capot" : "Shoots", "slam");
    add_chance("Another does", "slam_against");
    return rows;
}

std::string verdicts(const Value& results) {
    const auto& choices = figure<Value::List>(results["choices"]);
    const std::string first = words("'", name_of_choice(choices.front()), "'");
    Texts sentences;
    for (const Value& choice : std::span(choices).subspan(1)) {
        const std::string name = words("'", name_of_choice(choice), "'");
        const Estimate gap = estimate_in(choice["difference"]);
        const std::string size = with_decimals(std::abs(gap.mean), 2);
        if (choice["is_settled"] == true) {
            sentences.push_back(words(name, " is ", gap.low > 0 ? "worse" : "better", " than ",
                                      first, ", by about ", size, " a deal."));
        } else if (gap.low == 0 && gap.high == 0) {
            sentences.push_back(
                words(name, " and ", first, " scored the same on each of these deals."));
        } else {
            sentences.push_back(
                words("These deals do not settle whether ", name, " or ", first, " is better."));
        }
    }
    return joined(sentences, "\n");
}

std::string as_xml_text(std::string_view text) {
    std::string escaped;
    for (const char letter : text)
        escaped += letter == '<' ? "&lt;" : letter == '&' ? "&amp;" : std::string(1, letter);
    return escaped;
}

}  // namespace

Value simulation_report(const Value& results) {
    const Rules rules = stated_rules(results);
    const std::string deals = counted(figure<std::int64_t>(results["deals"]), "deal");
    Report report;
    report.heading(rules,
                   results.has("seed") ? words(deals, ", seed ", setting(results["seed"])) : deals);
    report.paragraph(deals_in_words(rules, results)).blank();
    if (figure<Value::List>(results["choices"]).empty())
        return report.paragraph("It was stopped before it had played two deals.", "yellow")
            .blocks();

    report.grid(choices_grid(rules, results)).blank();
    if (const std::string said = verdicts(results); !said.empty()) report.paragraph(said).blank();
    if (results["is_complete"] == false) report.paragraph("It was stopped early.", "yellow");
    const Side side = rules.side_of(read_seat(results["seat"], rules.players(), "seat"));
    const std::string then = results["judge"] == Value("solver")
                                 ? " until the choices are made, and the solver values the rest"
                                 : "";
    return report
        .paragraph(
            words("For ", side_title(rules, side), ". Low is good, and ± is a 95% interval. ",
                  capitalized(setting(results["level"])), " bots make every other decision", then,
                  "."),
            "dim")
        .blocks();
}

std::string simulation_picture(const Value& results) {
    constexpr double width = 400;
    constexpr double half_axis = 190;
    constexpr double row_height = 40;
    const auto& choices = figure<Value::List>(results["choices"]);
    double reach = 0.01;
    for (const Value& choice : choices) {
        const Estimate gap = estimate_in(choice["difference"]);
        reach = std::max({reach, -gap.low, gap.high});
    }
    const auto number = [](double value) { return with_decimals(value, 1); };
    const auto x_of = [&](double points) { return number(width / 2 + half_axis * points / reach); };
    const auto label = [&](std::string_view x, double y, std::string_view anchor,
                           std::string_view text) {
        return words(R"(<text x=")", x, R"(" y=")", number(y), R"(" text-anchor=")", anchor,
                     R"(">)", as_xml_text(text), "</text>");
    };
    const double bottom = row_height * static_cast<double>(choices.size()) + 8;
    std::string svg = words(
        R"(<svg xmlns="http://www.w3.org/2000/svg" width=")", number(width), R"(" viewBox="0 0 )",
        number(width), " ", number(bottom + 24),
        R"(" font-family="sans-serif" font-size="13" role="img" aria-label="Each choice against the first">)",
        R"(<rect width="100%" height="100%" fill="white"/><path stroke="#bbb" d="M)", x_of(0),
        " 0V", number(bottom), "M", x_of(-reach), " ", number(bottom), "H", x_of(reach), R"("/>)");
    double y = -8;
    for (const Value& choice : choices) {
        const Estimate gap = estimate_in(choice["difference"]);
        const char* const colour = choice["is_settled"] != true ? "#666"
                                   : gap.mean > 0               ? "#b8470b"
                                                                : "#1c64b8";
        const std::string name = name_of_choice(choice);
        y += row_height;
        svg +=
            label(x_of(-reach), y - 12, "start",
                  &choice == choices.data()
                      ? name
                      : words(name, ": ", gap_text(gap, figure<std::int64_t>(results["deals"]))));
        svg += words(R"(<path stroke-width="3" stroke=")", colour, R"(" d="M)", x_of(gap.low), " ",
                     number(y), "H", x_of(gap.high), R"("/><circle r="4.5" fill=")", colour,
                     R"(" cx=")", x_of(gap.mean), R"(" cy=")", number(y), R"("/>)");
    }
    return words(
        svg, label(x_of(-reach), bottom + 17, "start", with_decimals(reach, 2) + " better"),
        label(x_of(0), bottom + 17, "middle", "points a deal"),
        label(x_of(reach), bottom + 17, "end", with_decimals(reach, 2) + " worse"), "</svg>");
}

}  // namespace heartless::api::analysis
