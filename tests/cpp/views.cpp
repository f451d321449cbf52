// Prints what views and matches give, for test_package.py. It links the game alone.
#include <heartless/match.hpp>
#include <iostream>

namespace hl = heartless::api;

namespace {

void print_sample(const hl::View& view) {
    const hl::State sample = view.sample(3, 1);
    for (hl::Seat seat = 0; seat < view.rules().players(); ++seat) {
        std::cout << hl::names_of(sample.hand(seat)) << '\n';
    }
    std::cout << (hl::View::from_record(view.to_record()) == view ? "equal\n" : "differs\n");
}

void print_match() {
    const hl::Rules rules("basic");
    hl::Match match(rules, 4, {.deals = {hl::State::random(rules, 9)}, .totals = {10, 0, 5, 0}});
    while (!match.is_over()) {
        while (!match.state().is_over()) match.state().push(match.view().legal_moves().back());
        match = hl::Match::from_records(match.to_records());
        match.score_deal();
    }
    for (const int total : match.totals()) std::cout << total << '\n';
    for (const hl::Seat seat : match.winners()) std::cout << seat << '\n';
}

void print_refusal(const auto& call) {
    try {
        call();
        std::cout << "accepted\n";
    } catch (const hl::Error& error) {
        std::cout << error.what() << '\n';
    }
}

}  // namespace

int main() {
    const hl::Rules rules;
    const hl::Cards hand = hl::cards_named("AQ2.T93.J84.KJ52");
    print_sample(hl::View(rules, 2, hand,
                          {.start = {.passing = {hl::Direction::left}},
                           .passed = hl::cards_named("QS AS TH"),
                           .received = hl::cards_named("2D 3D 4H"),
                           .plays = hl::cards_named("2C 9C AC 3C")}));
    print_sample(hl::View::from_memory(rules, 2, hl::cards_named("AQ2.T93.J84.KJ5"),
                                       {.gone = hl::cards_named("2C 9C AC 3C"),
                                        .trick = hl::cards_named("5D"),
                                        .voids = {{3, "S"}},
                                        .totals = {1, 2, 3, 4}}));
    print_match();

    const hl::State state = hl::State::random(rules, 1);
    hl::Match match(rules, 1);
    match.state() = state;
    print_refusal([&] { hl::View(state, 4); });
    print_refusal([&] { hl::View(state, 0, {1, 2}); });
    print_refusal([&] { hl::View(rules, 0, hand, {.plays = {99}}); });
    print_refusal([&] { hl::View::from_memory(rules, 0, hand, {.voids = {{9, "S"}}}); });
    print_refusal([&] { match.to_records(); });
}
