#include "bot/determinizer.hpp"

#include "bot/recall.hpp"

namespace heartless::bot {
namespace {

// The belief's Markov chain needs a long burn-in, so a choice among strangers takes several deals
// from each walk. Those deals are correlated, which would make the errors that advice states too
// small, so advice (among equals) takes one.
constexpr int deals_a_walk(Others others) { return others == Others::equals ? 1 : 4; }

// How often a table of strangers is taken to have each style, before it has shown any.
constexpr PerStyle<double> usual_styles{0.2, 0.35, 0.38, 0.07};
constexpr PerStyle<double> expert_styles{0.7, 0.1, 0.17, 0.03};

OpponentModel first_guess(const View& view, Others others) {
    if (others == Others::equals) return {{1, 0, 0, 0}, 0};
    return {others == Others::experts ? expert_styles : usual_styles,
            all_seats(view.rules().players) & ~seat_bit(view.seat())};
}

}  // namespace

// The belief reads the history of the play, which an ending lacks.
Determinizer::Determinizer(const View& view, const Worths& worths, const Network& belief,
                           Others others)
    : view_(&view),
      worths_(&worths),
      sampler_(view),
      opponent_model_(first_guess(view, others)),
      deals_a_walk_(deals_a_walk(others)) {
    std::vector<Play> plays;
    state_ =
        recalled(view.rules(), worths, view.sight(), [&](const RolloutState& state, Card card) {
            plays.push_back(Play::of(view.rules(), state, card));
        });
    if (view.phase() != Phase::play || view.position().ending) return;
    belief_.emplace(belief, view.rules(), worths, state_, plays, view.seat(), others);
    for (const Seat other : Each(opponent_model_.others())) {
        opponent_model_.observe(other, belief_->fit_of_styles(other));
    }
}

PerPlace<Cards> Determinizer::draw(Random& random) {
    if (drawn_ == 0) styles_ = opponent_model_.draw(random);
    if (!belief_) return sampler_.draw(random);
    if (drawn_ == 0) {
        const Sampler::Case& chosen = sampler_.draw_case(random);
        belief_->start(chosen.allotment.draw(random), chosen.allowed, styles_, random);
    }
    drawn_ = (drawn_ + 1) % deals_a_walk_;
    return belief_->next(random);
}

RolloutState Determinizer::determinize(Random& random) {
    RolloutState state = state_;
    state.owed = 0;
    state.position = sampler_.position_with(draw(random), random);
    if (view_->pasts()) {
        PerSeat<Cards> seen = state.position.taken;
        for (Cards& cards : seen) cards &= ~view_->unseen();
        announce_taken(view_->rules(), *worths_, seen, state);
    }
    state.styles = styles_;
    return state;
}

}  // namespace heartless::bot
