// A summary, a forecast and a review as JSON holds them.
#include "analysis/grades.hpp"
#include "game/rounding.hpp"
#include "game/totals.hpp"

namespace heartless::api {
namespace {

Value bounds_value(const std::optional<Bounds>& bounds) {
    if (!bounds) return {};
    return Value::Object{{"value", bounds->value()}, {"low", bounds->low}, {"high", bounds->high}};
}

Value side_value(const SideSummary& side) {
    return Value::Object{{"seats", side.seats},
                         {"score", bounds_value(side.score)},
                         {"line", names_of(side.line)},
                         {"slam_maker", side.slam_maker},
                         {"without_slams", bounds_value(side.without_slams)},
                         {"can_slam", side.can_slam},
                         {"can_duck", side.can_duck}};
}

// The bot's figures are written as they are in its advice.
Value choice_value(const Choice& choice) {
    const Value advice = to_value(Advice{.moves = choice.moves,
                                         .expected = choice.expected.value_or(0),
                                         .error = choice.error.value_or(0),
                                         .chances = choice.chances.value_or(Chances()),
                                         .takes = choice.takes.value_or(std::vector<CardChance>()),
                                         .reasons = choice.reasons});
    return Value::Object{{"cards", advice["cards"]},
                         {"expected", choice.expected ? advice["expected"] : Value()},
                         {"error", choice.error ? advice["error"] : Value()},
                         {"low", choice.value ? choice.value->low : Value()},
                         {"high", choice.value ? choice.value->high : Value()},
                         {"chances", choice.chances ? advice["chances"] : Value()},
                         {"takes", choice.takes ? advice["takes"] : Value()},
                         {"cost", choice.cost ? rounded(*choice.cost, 3) : Value()},
                         {"reasons", advice["reasons"]}};
}

}  // namespace

Value to_value(const Decision& decision) {
    const Value known = Value::Object{{"cost", rounded(decision.known_cost, 3)},
                                      {"error", rounded(decision.known_error, 3)},
                                      {"mistake", decision.is_mistake()},
                                      {"close", decision.is_close()},
                                      {"best", names_of(decision.best)}};
    const Value open =
        Value::Object{{"cost", decision.open_cost.value()},
                      {"low", decision.open_cost.low},
                      {"high", decision.open_cost.high},
                      {"better", decision.better ? names_of(*decision.better) : Value()}};
    Value::List choices;
    for (const Choice& choice : decision.choices) choices.push_back(choice_value(choice));
    return Value::Object{{"seat", decision.seat},
                         {"phase", name_of(decision.state.phase())},
                         {"trick", decision.trick()},
                         {"played", names_of(decision.played)},
                         {"forced", decision.is_forced()},
                         {"grade", name_of(decision.grade())},
                         {"reasons", to_value(decision.reasons())},
                         {"known", known},
                         {"open", open},
                         {"choices", std::move(choices)}};
}

Value to_value(const Summary& summary) {
    Value::List sides;
    for (const SideSummary& side : summary.sides) sides.push_back(side_value(side));
    Value::Object cards;
    for (const auto& [card, bounds] : summary.cards) {
        cards.push_back({name_of(card), bounds_value(bounds)});
    }
    const std::optional<Move> to_duck = summary.card_to_duck;
    return Value::Object{{"sides", std::move(sides)},
                         {"cards", std::move(cards)},
                         {"cards_side", summary.cards_side},
                         {"asks_slam", summary.asks_slam},
                         {"card_to_duck", to_duck ? name_of(*to_duck) : Value()},
                         {"is_complete", summary.is_complete}};
}

Value to_value(const Forecast& forecast) {
    const auto scores = [](std::vector<double> means) {
        for (double& mean : means) mean = rounded(mean, 3);
        return Value(means);
    };
    Value::Object cards;
    for (const auto& [card, means] : forecast.cards)
        cards.push_back({name_of(card), scores(means)});
    return Value::Object{{"expected", scores(forecast.expected)}, {"cards", std::move(cards)}};
}

Value to_value(const Review& review) {
    Value::List decisions;
    for (const Decision& decision : review.decisions) decisions.push_back(to_value(decision));
    Value::List costliest;
    for (const Seat seat : review.seats()) {
        for (const analysis::Mistake& mistake : analysis::costliest({&review, 1}, seat)) {
            costliest.emplace_back(mistake.decision - review.decisions.data());
        }
    }
    Value::List accuracy;
    for (Seat seat = 0; seat < review.state.rules().players(); ++seat) {
        const std::optional<double> mark = review.accuracy(seat);
        accuracy.push_back(mark ? rounded(*mark, 1) : Value());
    }
    Value::List breakdowns;
    for (const auto& [seat, dealt, skill, luck] : review.breakdowns) {
        breakdowns.emplace_back(Value::Object{{"seat", seat},
                                              {"dealt", rounded(dealt, 3)},
                                              {"skill", rounded(skill, 3)},
                                              {"luck", rounded(luck, 3)}});
    }
    return Value::Object{{"scores", review.state.is_over() ? review.state.scores() : Value()},
                         {"decisions", std::move(decisions)},
                         {"totals", list_if_any(review.totals)},
                         {"costliest", std::move(costliest)},
                         {"accuracy", std::move(accuracy)},
                         {"breakdowns", std::move(breakdowns)}};
}

}  // namespace heartless::api
