// What a table of advice shows, at the terminal and on the board.
#include <algorithm>

#include "game/rules.hpp"
#include "game/text.hpp"
#include "game/titles.hpp"
#include "game/words.hpp"
#include "heartless/reports.hpp"

namespace heartless::api {
namespace {

constexpr double least_chance_shown = 0.005;  // Any less shows as 0%.

double chance_to_take(const Advice& advice, Move card) {
    const auto found = std::ranges::find(advice.takes, card, &CardChance::first);
    return found == advice.takes.end() ? 0 : found->second;
}

// Each is the chance of one event, after each choice. A chance that is nil whatever the choice has
// no column, nor has the match without totals.
Value::List chance_columns(const View& view, const std::vector<Advice>& advice) {
    Value::List columns;
    const auto add = [&](const std::string& heading, const std::string& event, const auto& chance) {
        std::vector<double> chances(advice.size());
        std::ranges::transform(advice, chances.begin(), chance);
        if (std::ranges::max(chances) < least_chance_shown) return;
        columns.emplace_back(
            Value::Object{{"heading", heading}, {"event", event}, {"chances", chances}});
    };
    if (advice.empty()) return columns;
    for (const CardChance& weighty : advice.front().takes) {
        const std::string face = card_face(weighty.first);
        add(words(columns.empty() ? "Takes " : "", face), words("the seat takes ", face),
            [&](const Advice& each) { return chance_to_take(each, weighty.first); });
    }
    const bool is_capot = view.rules().core().capot_bids;
    const std::string name = is_capot ? "capot" : "moon";
    const std::string_view deed = is_capot ? "makes its capot" : "shoots the moon";
    add(capitalized(name), words("the seat ", deed),
        [](const Advice& each) { return each.chances.slam; });
    add(words("Their ", name), words("another seat ", deed),
        [](const Advice& each) { return each.chances.slam_against; });
    if (!view.totals().empty()) {
        add("Wins", "the seat wins the match",
            [](const Advice& each) { return each.chances.match; });
    }
    return columns;
}

std::string_view way_of(std::optional<Direction> direction) {
    if (direction == Direction::left) return " to the left,";
    if (direction == Direction::right) return " to the right,";
    return direction == Direction::across ? " across," : "";
}

// As in "3 cards to the left, to West". It is empty unless the seat is passing.
std::string pass_in_words(const View& view) {
    const std::optional<OwedPass> owed = view.owed_pass();
    if (!owed) return "";
    const std::vector<Seat>& receivers = owed->receivers;
    Texts shares;
    for (auto first = receivers.begin(); first != receivers.end();) {
        const auto end =
            std::find_if(first, receivers.end(), [&](Seat seat) { return seat != *first; });
        shares.push_back(words(counted(end - first, "card"), way_of(owed->direction), " to ",
                               seat_title(view.rules(), *first)));
        first = end;
    }
    return with_and(shares);
}

}  // namespace

Value advice_page(const View& view, const std::vector<Advice>& advice) {
    return Value::Object{{"columns", chance_columns(view, advice)},
                         {"passing", pass_in_words(view)}};
}

}  // namespace heartless::api
