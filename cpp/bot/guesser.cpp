#include "bot/guesser.hpp"

namespace heartless::bot {
namespace {

constexpr int deals_a_guess = 4;

// The others are taken to be less sure than the policy, and now and then to play any card.
constexpr float rivals_softness = 1.5;
constexpr double whim = 0.2;

// How likely the seat to move is to play `card`. It picks among equal cards at random.
double chance_of(const Policy& policy, const Table& table, Card card) {
    const Cards choices = policy.choices(table);
    const Card played = stand_in(choices, card);
    int equals = 0;
    for (const Card legal : Each(legal_cards(policy.rules(), table.position))) {
        equals += stand_in(choices, legal) == played;
    }
    if (choices == bit(played)) return 1.0 / equals;
    const int place = count(choices & (bit(played) - 1));
    const double chance = policy.rate(table, choices).chances(rivals_softness)[place];
    return ((1 - whim) * chance + whim / count(choices)) / equals;
}

}  // namespace

Guesser::Guesser(const View& view, const Policy& policy)
    : view_(&view), policy_(&policy), sampler_(view), start_{.position = view.start()} {
    const Rules& rules = view.rules();
    start_.live =
        view.table().ending ? view.facts().unseen | view.start().hands[view.seat()] : rules.pack;
    for (Seat seat = 0; seat < rules.players; ++seat) {
        for (const Card card : Each(view.start().taken[seat] & rules.penalties)) {
            start_.takers |= seat_bit(seat);
            start_.taken_worth += policy.worths().card[card];
        }
    }
    if (view.table().capot != no_seat) start_.sweepers = seat_bit(view.table().capot);

    table_ = start_;
    for (const Move move : view.facts().plays) {
        plays_.push_back(rules.to_card(move));
        table_.position.hands[table_.position.turn] |= bit(plays_.back());
        policy.play(table_, plays_.back());
    }
    table_.position = view.table();
    table_.owed = view.owed();
}

Table Guesser::guess(Random& random) const {
    Table table = table_;
    table.owed = 0;
    if (plays_.empty()) {
        table.position = sampler_.position(random);
        return table;
    }
    double total = 0;
    for (int i = 0; i < deals_a_guess; ++i) {
        const Position deal = sampler_.position(random);
        const double weight = likelihood(deal);
        total += weight;
        if (fraction(random) * total <= weight) table.position = deal;
    }
    return table;
}

double Guesser::likelihood(const Position& deal) const {
    Table table = start_;
    for (Seat seat = 0; seat < max_players; ++seat) {
        table.position.hands[seat] = deal.hands[seat] | view_->played_by(seat);
    }
    double product = 1;
    for (const Card card : plays_) {
        if (table.position.turn != view_->seat()) product *= chance_of(*policy_, table, card);
        policy_->play(table, card);
    }
    return product;
}

}  // namespace heartless::bot
