// Has bots play a match from their views. Part way it is saved as JSON text, and resumed from that
// text. Then South's last deal is reviewed.
#include <heartless/analysis.hpp>
#include <heartless/bot.hpp>
#include <heartless/claims.hpp>
#include <heartless/match.hpp>
#include <heartless/nlohmann.hpp>
#include <iostream>
#include <sstream>

namespace hl = heartless::api;

namespace {

constexpr hl::Seat south = 2;

// A bot is shown only the view of the seat to move, which holds no other seat's cards.
void make_a_move(hl::Match& match) {
    const hl::View view = match.view();
    const hl::Bot bot(view.seat() == south ? hl::Level::beginner : hl::Level::easy, 1);
    match.state().push(bot.choose(view));
    if (!match.state().is_over()) return;
    match.score_deal(match.slam_chooser() ? std::optional(bot.choose_slam(match)) : std::nullopt);
}

// One record a line, as the command `heartless play` saves a match.
std::string saved(const hl::Match& match) {
    std::string text;
    for (const hl::Value& record : match.to_records())
        text += nlohmann::ordered_json(record).dump() + '\n';
    return text;
}

hl::Match resumed(const std::string& text) {
    hl::Value::List records;
    std::istringstream lines(text);
    for (std::string line; std::getline(lines, line);)
        records.push_back(nlohmann::ordered_json::parse(line).get<hl::Value>());
    return hl::Match::from_records(records, hl::claim);
}

void print_totals(std::string_view when, const hl::Match& match) {
    std::cout << when << ':';
    for (const int total : match.totals()) std::cout << ' ' << total;
    std::cout << '\n';
}

void review_last_deal(const hl::Match& match) {
    hl::ReviewOptions options;
    options.seats = {south};
    options.totals = match.standings()[match.deals().size() - 1].totals;
    options.samples = 200;
    options.time_limit = 0;  // For the solver, which would say what open hands allow.
    for (const hl::Decision& each : hl::review(match.deals().back(), options).mistakes()) {
        std::cout << "South's " << hl::names_of(each.played) << " is a " << name_of(each.grade())
                  << ": better is " << hl::names_of(each.best) << '\n';
    }
}

}  // namespace

int main() {
    try {
        hl::Match match(hl::Rules("hearts"), 7);
        for (int move = 0; move < 150; ++move) make_a_move(match);
        const std::string text = saved(match);

        hl::Match again = resumed(text);
        print_totals("Resumed at", again);
        while (!again.is_over()) make_a_move(again);
        print_totals("Ended at", again);
        review_last_deal(again);
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
}
