#include "bot/determinizer.hpp"

namespace heartless::bot {
namespace {

constexpr int candidates = 4;

// The others are taken to be less sure than the policy, and now and then to play any card.
constexpr float rivals_softness = 1.5;
constexpr double whim = 0.2;

// How likely the seat to move is to play `card`. It picks among equal cards at random.
double chance_of(const Policy& policy, const RolloutState& state, Card card) {
    const Cards choices = policy.choices(state);
    const Card played = stand_in(choices, card);
    int equals = 0;
    for (const Card legal : Each(legal_cards(policy.rules(), state.position))) {
        equals += stand_in(choices, legal) == played;
    }
    if (choices == bit(played)) return 1.0 / equals;
    const int place = count(choices & (bit(played) - 1));
    const double chance = policy.rate(state, choices).chances(rivals_softness)[place];
    return ((1 - whim) * chance + whim / count(choices)) / equals;
}

}  // namespace

Determinizer::Determinizer(const View& view, const Policy& policy)
    : view_(&view), policy_(&policy), sampler_(view), start_{.position = view.start()} {
    const Rules& rules = view.rules();
    start_.live =
        view.position().ending ? view.facts().unseen | view.start().hands[view.seat()] : rules.pack;
    for (Seat seat = 0; seat < rules.players; ++seat) {
        for (const Card card : Each(view.start().taken[seat] & rules.penalties)) {
            start_.takers |= seat_bit(seat);
            start_.taken_worth += policy.worths().card[card];
        }
    }
    if (view.position().capot != no_seat) start_.sweepers = seat_bit(view.position().capot);

    state_ = start_;
    for (const Move move : view.facts().plays) {
        plays_.push_back(rules.to_card(move));
        state_.position.hands[state_.position.turn] |= bit(plays_.back());
        policy.play(state_, plays_.back());
    }
    state_.position = view.position();
    state_.owed = view.owed();
    for (Seat seat = 0; seat < rules.players; ++seat) {
        for (const Card card : Each(view.facts().voids[seat]))
            state_.voids[suit_of(card)] |= seat_bit(seat);
    }
}

RolloutState Determinizer::determinize(Random& random) const {
    RolloutState state = state_;
    state.owed = 0;
    if (plays_.empty()) {
        state.position = sampler_.position(random);
        return state;
    }
    double total = 0;
    for (int i = 0; i < candidates; ++i) {
        const Position deal = sampler_.position(random);
        const double weight = likelihood(deal);
        total += weight;
        if (fraction(random) * total <= weight) state.position = deal;
    }
    return state;
}

double Determinizer::likelihood(const Position& deal) const {
    RolloutState state = start_;
    for (Seat seat = 0; seat < max_players; ++seat) {
        state.position.hands[seat] = deal.hands[seat] | view_->played_by(seat);
    }
    double product = 1;
    for (const Card card : plays_) {
        if (state.position.turn != view_->seat()) product *= chance_of(*policy_, state, card);
        policy_->play(state, card);
    }
    return product;
}

}  // namespace heartless::bot
