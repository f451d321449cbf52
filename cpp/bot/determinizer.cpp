#include "bot/determinizer.hpp"

namespace heartless::bot {
namespace {

// A walk is slow to start, so a choice among strangers takes several deals from each. But those are
// somewhat alike, and would make the errors that advice states too small.
constexpr int deals_a_walk(Others others) { return others == Others::strangers ? 4 : 1; }

// How often a table of strangers is taken to have each style, before it has shown any.
constexpr PerStyle<double> usual_companies{0.2, 0.35, 0.38, 0.07};

Company first_guess(const View& view, Others others) {
    if (others == Others::equals) return {{1, 0, 0, 0}, 0};
    return {usual_companies, all_seats(view.rules().players) & ~seat_bit(view.seat())};
}

}  // namespace

RolloutState recalled(const View& view, const Worths& worths, std::vector<Play>& plays) {
    const Rules& rules = view.rules();
    const Facts& facts = view.facts();
    RolloutState state{.position = view.start()};
    state.live =
        view.position().ending ? facts.unseen | view.start().hands[view.seat()] : rules.pack;
    for (Seat seat = 0; seat < rules.players; ++seat) {
        for (const Card card : Each(view.start().taken[seat] & rules.penalties)) {
            state.takers |= seat_bit(seat);
            state.taken_worth += worths.card[card];
        }
    }
    announce_gifts(rules, facts.setup.gifts, state);
    for (std::size_t i = 0; i < facts.setup.gifts.size(); ++i) {
        state.exchanges[facts.setup.gifts[i].from].given |= facts.given[i];
        state.exchanges[facts.setup.gifts[i].to].received |= facts.given[i];
    }
    for (const Move move : facts.plays) {
        const Card card = rules.to_card(move);
        state.position.hands[state.position.turn] |= bit(card);
        plays.push_back(Play::of(rules, state, card));
        play(rules, worths, state, card);
    }
    state.position = view.position();
    state.owed = view.owed();
    for (Seat seat = 0; seat < rules.players; ++seat) {
        for (const Card card : Each(facts.voids[seat]))
            state.voids[suit_of(card)] |= seat_bit(seat);
    }
    return state;
}

// The belief reads the history of the play, which an ending lacks.
Determinizer::Determinizer(const View& view, const Worths& worths, const Network& belief,
                           Others others)
    : sampler_(view), company_(first_guess(view, others)), deals_a_walk_(deals_a_walk(others)) {
    std::vector<Play> plays;
    state_ = recalled(view, worths, plays);
    if (view.phase() != Phase::play || view.position().ending) return;
    belief_.emplace(belief, view.rules(), worths, state_, plays, view.seat(), others);
    for (const Seat other : Each(company_.others())) {
        company_.observe(other, belief_->fit_of_styles(other));
    }
}

PerPlace<Cards> Determinizer::draw(Random& random) {
    if (drawn_ == 0) cast_ = company_.draw(random);
    if (!belief_) return sampler_.draw(random);
    if (drawn_ == 0) {
        const Sampler::Case& chosen = sampler_.draw_case(random);
        belief_->start(chosen.allotment.draw(random), chosen.allowed, cast_, random);
    }
    drawn_ = (drawn_ + 1) % deals_a_walk_;
    return belief_->next(random);
}

RolloutState Determinizer::determinize(Random& random) {
    RolloutState state = state_;
    state.owed = 0;
    state.position = sampler_.position_with(draw(random));
    state.cast = cast_;
    return state;
}

}  // namespace heartless::bot
