// Prints what each call of the C++ package gives, for test_package.py to compare with Python.
#include <heartless/bot.hpp>
#include <heartless/playouts.hpp>
#include <heartless/solver.hpp>
#include <iostream>

namespace hl = heartless::api;

namespace {

template <typename Numbers>
void print(std::string_view key, const Numbers& numbers) {
    std::cout << key;
    for (const auto number : numbers) std::cout << ' ' << +number;
    std::cout << '\n';
}

void print_game(std::string_view game) {
    const hl::Rules rules(game);
    print("pack", rules.pack());
    print("queen", std::vector{rules.value_of(hl::move_named("QS")), rules.hand_size()});
    const hl::Start start{1, rules.passing().front(), game == "polignac"};
    hl::State state = hl::State::random(rules, 5, 9, start);
    const std::vector totals(rules.players(), 3);
    for (int turn = 0; state.phase() != hl::Phase::play || state.hand(0).size() > 4; ++turn) {
        state.push(hl::Bot(static_cast<hl::Level>(turn % 5), 2).choose(state, totals));
    }
    print("plays", state.plays());
    print("trick", state.trick());
    print("taken", state.taken(0));
    print("seats", std::vector{*state.turn(), *state.leader()});
    print("strong", std::vector{hl::Bot(hl::Level::strong, 2).choose(state)});
    for (const hl::Advice& advice : hl::Bot(hl::Level::strong).advise(state)) {
        print("advice",
              std::vector<int>{advice.moves[0], static_cast<int>(advice.expected * 1000)});
    }
    print("from-state", hl::playouts(state, 3, 4));
    print("from-rules", hl::playouts(rules, 3, 4, 2));

    hl::Solver solver(8);
    for (const auto& [card, found] : solver.solve_moves(state, {0, 1})) {
        print("move", std::vector<int>{card, *found.value()});
    }
    print("avoid", std::vector{int{*solver.can_avoid(state, 0, hl::cards_named(" QS  AD"))}});
    if (game == "hearts") print("slam", std::vector{int{*solver.can_slam(state, 0)}});
    const hl::Seat seat = *state.turn();
    hl::State end = state;
    for (const hl::Move card : solver.solve(state).line) end.push(card);
    print("value", std::vector{end.scores()[seat]});
    print("pop", std::vector{state.pop()});
}

template <typename Expected>
void print_refusal(const auto& call) {
    try {
        call();
        std::cout << "accepted\n";
    } catch (const Expected& error) {
        std::cout << "refused " << error.what() << '\n';
    }
}

void print_refusals() {
    const hl::Rules rules;
    const hl::State state = hl::State::random(rules, 1);
    hl::State passing = hl::State::random(rules, 1, 0, {.passing = {hl::Direction::left}});
    std::vector hands{state.hand(0), state.hand(1), state.hand(2), state.hand(3)};
    print("dealt", hl::State::dealt(rules, hands).legal_moves());
    hands[0].push_back(hands[1].front());
    hl::Solver solver(8);
    print_refusal<hl::InvalidRules>([] { hl::Rules("bridge"); });
    print_refusal<hl::Error>([] { hl::cards_named("QS 1X"); });
    print_refusal<hl::InvalidDeal>([&] { hl::State::dealt(rules, hands); });
    print_refusal<hl::InvalidDeal>([&] { hl::State::dealt(rules, std::vector<hl::Cards>(8)); });
    print_refusal<hl::InvalidDeal>([&] { hl::State::ending(rules, {{0}, {1}, {2}, {200}}, {}); });
    print_refusal<hl::InvalidDeal>([&] { hl::State::ending(rules, {{0}, {1}, {2}, {3}}, {4}); });
    print_refusal<hl::InvalidDeal>([&] { hl::State::random(rules, 1, 0, {-1}); });
    print_refusal<hl::InvalidDeal>([&] { state.hand(4); });
    print_refusal<hl::InvalidDeal>([&] { hl::Bot().choose(state, {1, 2}); });
    print_refusal<hl::IllegalMove>([&] { passing.push(255); });
    print_refusal<hl::IllegalMove>([&] { passing.pass_cards(0, {}); });
    print_refusal<hl::IllegalMove>([&] { passing.pass_cards(9, {}); });
    print_refusal<hl::IllegalMove>([&] { passing.pop(); });
    print_refusal<hl::InvalidQuestion>([&] { solver.solve(passing); });
    print_refusal<hl::InvalidQuestion>([&] { solver.solve(state, {40}); });
    print_refusal<hl::InvalidQuestion>([&] { solver.can_slam(state, -1); });
    print_refusal<hl::InvalidQuestion>([&] { solver.solve(state, {}, -1.0); });
    print_refusal<hl::InvalidQuestion>([] { hl::Solver(0); });
    print_refusal<hl::Error>([&] { hl::playouts(rules, SIZE_MAX, 1); });
}

}  // namespace

int main() {
    for (const std::string_view game : hl::game_names()) print_game(game);
    print_refusals();
}
