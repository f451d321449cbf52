// heartless/bot.hpp: a Bot's advice, and advice as a Value.
#include <algorithm>
#include <cmath>

#include "bot/advice.hpp"
#include "bot/levels.hpp"
#include "game/api.hpp"
#include "game/rounding.hpp"
#include "game/words.hpp"
#include "heartless/bot.hpp"
#include "solver/questions.hpp"

namespace heartless::api {
namespace {

// A choice as advice lists it, in which each receiver's cards go from low to high. One that the
// rules forbid throws IllegalMove. Trying it in a deal gives the reason in the usual words.
Cards listed_choice(const View& view, const Cards& choice) {
    if (view.phase() != Phase::passing) {
        if (choice.size() != 1) {
            throw InvalidQuestion(words("a choice here is one card or bid, and this has ",
                                        std::to_string(choice.size())));
        }
        if (std::ranges::count(view.legal_moves(), choice[0]) == 0) view.example().push(choice[0]);
        return choice;
    }
    State tried = view.example();
    tried.pass_cards(view.seat(), choice);
    Cards moves;
    for (const PassedCards& pass : tried.passes()) {
        if (pass.giver != view.seat()) continue;
        for (const Move card : Each(moves_of(pass.cards))) {
            if (std::ranges::count(choice, card) > 0) moves.push_back(card);
        }
    }
    return moves;
}

Advice to_public(bot::Advice found, bool is_asked) {
    bot::Chances& chances = found.chances;
    return {std::move(found.choice),
            found.expected,
            found.error,
            found.cost,
            found.cost_error,
            {chances.queen, chances.slam, chances.slam_against, chances.match},
            std::move(chances.takes),
            is_asked,
            std::move(found.reasons),
            found.points_behind};
}

Value example_value(const Example& example) {
    Value::List hands;
    for (const Cards& hand : example.hands) hands.emplace_back(names_of(hand));
    Cards plays;
    for (const Trick& trick : example.tricks)
        plays.insert(plays.end(), trick.cards.begin(), trick.cards.end());
    return Value::Object{
        {"hands", std::move(hands)},
        {"widow", names_of(example.widow)},
        {"leader", example.tricks.empty() ? Value() : example.tricks.front().leader},
        {"plays", names_of(plays)},
        {"scores", example.scores},
        {"best_scores", example.best_scores}};
}

}  // namespace

std::vector<Advice> advice_with_focus(const Bot& bot, const View& view, bot::Focus focus,
                                      const Limits& limits) {
    if (view.turn() == view.seat()) focus.choice = listed_choice(view, focus.choice);
    Watch watch(limits);
    const bot::Budget budget = bot::budget_for_advice(bot, [&watch] { return watch.look(); });
    std::vector<Advice> advice;
    for (bot::Advice& found : bot::advise_with_focus(view.core(), bot.seed(), budget, focus)) {
        const bool is_asked = found.choice == focus.choice;
        advice.push_back(to_public(std::move(found), is_asked));
    }
    return advice;
}

std::vector<Advice> Bot::advise(const View& view, const std::vector<Cards>& asked,
                                const Limits& limits) const {
    check_time_limit(limits.seconds);
    std::vector<Cards> choices;
    std::vector<bot::Choice> passes;
    // Out of turn, the search says why there is nothing to choose.
    for (std::size_t i = 0; i < asked.size() && view.turn() == view.seat(); ++i) {
        choices.push_back(listed_choice(view, asked[i]));
        if (choices.back().size() > 1) passes.push_back(choices.back());
    }
    Watch watch(limits);
    const bot::Budget budget = bot::budget_for_advice(*this, [&watch] { return watch.look(); });
    std::vector<Advice> advice;
    for (bot::Advice& found : bot::advise(view.core(), seed_, budget, passes)) {
        const bool is_asked = std::ranges::count(choices, found.choice) > 0;
        advice.push_back(to_public(std::move(found), is_asked));
    }
    return advice;
}

std::vector<Advice> Bot::advise_on(const View& view, const std::vector<Cards>& choices,
                                   const Limits& limits) const {
    std::vector<Advice> advice = advise(view, choices, limits);
    std::erase_if(advice, [](const Advice& each) { return !each.is_asked; });
    return advice;
}

std::vector<Advice> Bot::advise(const State& state, std::optional<int> samples,
                                const std::vector<int>& totals) const {
    const Bot adviser = samples ? Bot(Level::normal, seed_, {.samples = samples}) : *this;
    return adviser.advise(View(state, std::nullopt, totals));
}

Value to_value(const Chances& chances) {
    return Value::Object{{"queen", chances.queen},
                         {"slam", chances.slam},
                         {"slam_against", chances.slam_against},
                         {"match", chances.match}};
}

Value to_value(const std::vector<Reason>& reasons) {
    Value::List list;
    for (const auto& [code, points, text, card, example] : reasons) {
        list.emplace_back(Value::Object{{"code", code},
                                        {"points", rounded(points, 3)},
                                        {"text", text},
                                        {"card", card ? name_of(*card) : Value()},
                                        {"example", example ? example_value(*example) : Value()}});
    }
    return list;
}

Value to_value(const Advice& advice) {
    const auto [queen, slam, slam_against, match] = advice.chances;
    const Chances chances{rounded(queen, 3), rounded(slam, 3), rounded(slam_against, 3),
                          rounded(match, 3)};
    Value::Object takes;
    for (const auto& [card, chance] : advice.takes)
        takes.push_back({name_of(card), rounded(chance, 3)});
    return Value::Object{
        {"cards", names_of(advice.moves)},
        {"expected", rounded(advice.expected, 3)},
        // JSON cannot say that the error after one sample is infinite.
        {"error", std::isfinite(advice.error) ? rounded(advice.error, 3) : Value()},
        {"cost", rounded(advice.cost, 3)},
        {"chances", to_value(chances)},
        {"takes", std::move(takes)},
        {"reasons", to_value(advice.reasons)}};
}

Value to_value(const View& view, const std::vector<Advice>& advice) {
    const std::optional<OwedPass> owed = view.owed_pass();
    Value::List choices;
    for (const Advice& each : advice) choices.push_back(to_value(each));
    return Value::Object{
        {"seat", view.seat()},
        {"phase", name_of(view.phase())},
        {"passing", owed && owed->direction ? Value(name_of(Pass{*owed->direction})) : Value()},
        {"pass_to", owed ? Value(owed->receivers) : Value()},
        {"choices", std::move(choices)}};
}

}  // namespace heartless::api
