#include "analysis/advice_page.hpp"

#include <algorithm>

#include "analysis/explanations.hpp"
#include "analysis/grades.hpp"
#include "game/rules.hpp"
#include "game/text.hpp"
#include "game/titles.hpp"
#include "game/words.hpp"
#include "heartless/reports.hpp"

namespace heartless::api::analysis {
namespace {

constexpr double least_chance_shown = 0.005;  // Any less shows as 0%.

double chance_to_take(const Advice& advice, Move card) {
    const auto found = std::ranges::find(advice.takes, card, &CardChance::first);
    return found == advice.takes.end() ? 0 : found->second;
}

std::string_view way_of(std::optional<Direction> direction) {
    if (direction == Direction::left) return " to the left,";
    if (direction == Direction::right) return " to the right,";
    return direction == Direction::across ? " across," : "";
}

}  // namespace

std::vector<ChanceColumn> chance_columns(const View& view, const std::vector<Advice>& advice) {
    std::vector<ChanceColumn> columns;
    const auto add = [&](const std::string& heading, const std::string& event, const auto& chance) {
        std::vector<double> chances(advice.size());
        std::ranges::transform(advice, chances.begin(), chance);
        if (std::ranges::max(chances) < least_chance_shown) return;
        columns.push_back({heading, event, chances});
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

std::string owed_pass_in_words(const View& view) {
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

}  // namespace heartless::api::analysis

namespace heartless::api {

Value advice_page(const View& view, const std::vector<Advice>& advice) {
    Value::List columns;
    for (const auto& [heading, event, chances] : analysis::chance_columns(view, advice)) {
        columns.emplace_back(
            Value::Object{{"heading", heading}, {"event", event}, {"chances", chances}});
    }
    Value::List why;
    for (const Advice& each : advice) {
        why.emplace_back(Value::Object{
            {"text", analysis::why_behind(each)},
            {"reasons", analysis::reasons_page(view.rules(), view.seat(),
                                               analysis::is_mistake(each.cost, each.cost_error)
                                                   ? each.reasons
                                                   : std::vector<Reason>())}});
    }
    return Value::Object{
        {"columns", columns}, {"passing", analysis::owed_pass_in_words(view)}, {"why", why}};
}

}  // namespace heartless::api
