// Prints, as one JSON object, what the solver, the bot and the arena give for test_package.py to
// compare with Python.
#include <heartless/analysis.hpp>
#include <heartless/arena.hpp>
#include <heartless/nlohmann.hpp>
#include <heartless/solver.hpp>
#include <iostream>

namespace hl = heartless::api;

namespace {

using List = hl::Value::List;
using Object = hl::Value::Object;

hl::State deal_after(int cards) {
    hl::State state = hl::State::random(hl::Rules(), 5);
    while (cards-- > 0) state.push(state.legal_moves().front());
    return state;
}

hl::Move lowest(const hl::View& view) { return view.legal_moves().front(); }

hl::Value solver_answers() {
    const hl::State state = deal_after(37);
    hl::Solver solver(8);
    hl::Limits limits;
    List told;
    limits.progress = [&](int low, int high) { told = {low, high}; };
    solver.solve(state, {}, limits);
    List many;
    for (const hl::Solution& found : solver.solve_many({{state}, {state, {0, 2}}}))
        many.push_back(List{found.value(), found.best()});
    return Object{{"told", told},
                  {"many", many},
                  {"value", solver.value(state, {1}).value()},
                  {"best", hl::best_of(solver.solve_moves(state), true).value()},
                  {"avoid", solver.can_avoid(state, {}, hl::cards_named("QS"))},
                  {"selfish", solver.solve_selfish(state)},
                  {"perft", hl::perft(state, 5)}};
}

hl::Value bot_answers() {
    const hl::Bot bot(hl::level_named("Easy"), 3, {.samples = 40});
    const hl::View view(deal_after(9), std::nullopt, {10, 20, 30, 40});
    const hl::View passer(hl::State::random(hl::Rules(), 5, 0, {.passing = {hl::Direction::left}}));
    const hl::Cards hand = passer.hand();
    Object holders;
    for (const auto& [card, chances] : bot.likely_holders(view))
        holders.push_back({hl::name_of(card), chances});
    return Object{{"choice", bot.choose(view)},
                  {"advice", to_value(view, bot.advise(view))},
                  {"pass", to_value(passer, bot.advise_on(passer, {{hand[2], hand[0], hand[1]}}))},
                  {"beliefs", bot.beliefs(view)},
                  {"holders", holders}};
}

// The cost of each card, and its error, when the verdict is cancelled from the start.
hl::Value cancelled_verdicts() {
    const hl::View view(deal_after(8));
    hl::Limits cancelled;
    cancelled.interrupted = [] { return true; };
    List verdicts;
    for (const hl::Move card : view.legal_moves()) {
        const hl::Decision found = hl::judge(view, {card}, 1000, 0, cancelled);
        verdicts.push_back(List{found.known_cost, found.known_error});
    }
    return verdicts;
}

hl::Value standings_of(const std::vector<hl::Player>& players, const hl::Rules& rules,
                       bool duplicate) {
    const auto found = hl::arena(players, rules, {6, 4, duplicate, 2});
    const auto [mean, low, high] = found.difference();
    return Object{{"scores", found.scores()}, {"difference", List{mean, low, high}}};
}

hl::Value arena_answers() {
    const hl::Bot simple(hl::Level::simple);
    const hl::Bot searcher(hl::Level::normal, 1, {.samples = 2});
    hl::Options pooled;
    pooled.partners = hl::Partners::pooled;
    int done = 0;
    const hl::ArenaOptions until_told{.deals = 1'000'000'000,
                                      .progress = [&](int deals) { done = deals; },
                                      .interrupted = [&] { return done > 0; }};
    const std::size_t played = hl::arena({simple, simple}, hl::Rules(), until_told).deals();
    return Object{{"bots", standings_of({searcher, simple}, hl::Rules("hearts", pooled), true)},
                  {"mixed", standings_of({lowest, searcher, simple}, hl::Rules("polignac"), false)},
                  {"stops with the deals done", std::cmp_equal(played, done)}};
}

hl::Value refusals() {
    const hl::State state = deal_after(1);
    const hl::View view(state);
    const hl::Bot bot;
    const auto joker = [](const hl::View&) { return hl::move_named("XH"); };
    const std::vector<std::function<void()>> calls{
        [&] { hl::Solver(8, 0); },
        [&] { hl::Solver(8).can_slam(state, 4); },
        [&] { hl::Solver(8).solve_many({{state}, {state, {9}}}); },
        [&] { hl::perft(state, -1); },
        [&] { hl::level_named("strogn"); },
        [&] { hl::Bot(hl::Level::simple, 0, {.samples = 5}); },
        [&] { hl::Bot(hl::Level::easy, 0, {.time_limit = 1e300}); },
        [&] { bot.advise(view, {hl::cards_named("2C")}); },
        [&] { bot.choose_slam(hl::Match(hl::Rules(), 1)); },
        [&] { hl::arena({bot, bot}, hl::Rules(), {.deals = 1}); },
        [&] { hl::arena({joker, bot}); },
        [&] { hl::Standings(2, {1, 2}).difference(2); },
    };
    List messages;
    for (const auto& call : calls) {
        try {
            call();
        } catch (const hl::Error& error) {
            messages.emplace_back(error.what());
        }
    }
    return messages;
}

}  // namespace

int main() {
    const hl::Value answers = Object{{"solver", solver_answers()},
                                     {"bot", bot_answers()},
                                     {"cancelled", cancelled_verdicts()},
                                     {"arena", arena_answers()},
                                     {"refusals", refusals()}};
    // Through text and back, which must lose nothing.
    const auto again = nlohmann::json::parse(nlohmann::ordered_json(answers).dump());
    std::cout << again << '\n';
    return again.get<hl::Value>() == answers ? 0 : 1;
}
