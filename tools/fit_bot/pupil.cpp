#include "pupil.hpp"

#include <algorithm>
#include <cmath>

namespace heartless::bot {
namespace {

// What a seat that attempts the moon would give for it, on top of its score.
constexpr double moon_prize = 25;

// What a greedy seat would give for a slam, and by how much it underrates the harm of another's.
constexpr double greedy_prize = 4;
constexpr double greedy_blindness = 8;

// The points that a myopic seat and a greedy one may lose for each unit of entropy.
constexpr double myopic_softness = 0.35;
constexpr double greedy_softness = 0.3;

// A myopic seat's losses are less noisy than the others', so they count for more.
constexpr double myopic_weight = 2;

// A seat's losses are divided by its leverage, so that the last deal of a match does not drown the
// others. But one that can hardly win would then stake everything on its rare chances.
constexpr double least_leverage = 0.5;

}  // namespace

int Pupil::play_deal(const Policy& policy, const Seating& seating) {
    const Rules& rules = policy.rules();
    choices_.clear();
    aims_.clear();
    PerSeat<Stakes> stakes{};
    for (Seat seat = 0; seat < rules.players; ++seat) {
        const bool is_sound = seating.styles.of_seat[seat] == Style::sound;
        const Utility utility(rules, seating.match_weights, seat,
                              is_sound ? seating.match : MatchSoFar{});
        stakes[seat] = utility.stakes();
        aims_.push_back({utility, scale_of(rules) / std::max(utility.leverage(), least_leverage)});
    }
    Table table(policy, seating.styles, Table::Kind::practice, random_, stakes);
    if (seating.others != nullptr) table.seat_others(*seating.others);
    while (!table.is_settled()) {
        const Cards cards = policy.choices(table.state());
        if (!has_seat(seating.learners, table.state().position.turn) || count(cards) == 1) {
            table.make(table.choice());
            continue;
        }
        const Ratings ratings = policy.rate(table.state(), cards);
        choices_.push_back({table, ratings, table.choice(ratings)});
        table.make(choices_.back().made);
    }
    int studied = 0;
    for (const Choice& choice : choices_) {
        // A pass has many cards to try, and each takes a whole deal.
        if (choice.before.state().owed > 0 && random_.below(2) == 0) continue;
        studied += study(policy, choice, table.state());
    }
    return studied;
}

double Pupil::softness_of(Style style) const {
    if (style == Style::sound) return lesson_.softness;
    return style == Style::myopic ? myopic_softness : greedy_softness;
}

double Pupil::loss(const Policy& policy, const RolloutState& end, Seat seat) const {
    const Rules& rules = policy.rules();
    const Position& position = end.position;
    const Aim& aim = aims_[seat];
    double behind = aim.weight * aim.utility.loss(position, final_scores(rules, position));
    if (const Seat maker = slam_maker(rules, position);
        maker != no_seat && end.styles.of_seat[seat] == Style::greedy) {
        behind -= has_seat(rules.side_of(seat), maker) ? greedy_prize : greedy_blindness;
    }
    double progress = 0;
    if (position.capot == seat) {
        progress = static_cast<double>(end.conduct[seat].tricks) / rules.hand_size;
        return behind - lesson_.shaping * progress * progress;
    }
    if (!has_seat(end.moon_attempts, seat) || rules.slam == Slam::none) return behind;
    const Cards pile = pile_of(rules, position, seat);
    progress = static_cast<double>(count(pile & rules.penalties)) / count(rules.penalties);
    return behind - moon_prize * is_slam(rules, pile) - lesson_.shaping * progress * progress;
}

// What each card loses beside the one that was made, which led to `end`. An unlikely card is
// tried less often, and then counts for more.
Pupil::Losses Pupil::replayed(const Policy& policy, const Choice& choice, const Chances& chances,
                              const RolloutState& end) {
    const RolloutState& state = choice.before.state();
    const double baseline = loss(policy, end, state.position.turn);
    Losses losses{};
    for (int i = 0; i < choice.ratings.size; ++i) {
        const double share = std::min(1.0, (state.owed > 0 ? 2.5 : 5) * chances[i] + 0.01);
        if (choice.ratings.cards[i] == choice.made || fraction(random_) >= share) continue;
        Table other = choice.before;
        other.make(choice.ratings.cards[i]);
        other.finish();
        losses[i] = (loss(policy, other.state(), state.position.turn) - baseline) / share;
    }
    return losses;
}

Pupil::Losses Pupil::myopic_losses(const Policy& policy, const Choice& choice) {
    Losses losses = choice.before.scores_at_random(choice.ratings, random_);
    for (double& each : losses) each *= scale_of(policy.rules());
    return losses;
}

// Notes the gradient of the expected loss less the entropy.
bool Pupil::study(const Policy& policy, const Choice& choice, const RolloutState& end) {
    const RolloutState& state = choice.before.state();
    const Ratings& ratings = choice.ratings;
    const Chances chances = ratings.chances(lesson_.breadth);
    if (*std::ranges::max_element(chances) > 0.9999F) return false;
    const Style style = state.styles.of_seat[state.position.turn];
    Losses losses = style == Style::myopic ? myopic_losses(policy, choice)
                                           : replayed(policy, choice, chances, end);
    double mean = 0;
    for (int i = 0; i < ratings.size; ++i) {
        losses[i] += softness_of(style) * lesson_.breadth * std::log(chances[i] + 1e-20);
        mean += chances[i] * losses[i];
    }
    const Features features(policy.rules(), policy.worths(), state);
    gradient_.begin(features.task(), features.of_moment(), features.of_suits());
    for (int i = 0; i < ratings.size; ++i) {
        const auto slope = static_cast<float>((style == Style::myopic ? myopic_weight : 1) *
                                              chances[i] * (losses[i] - mean));
        const Card card = ratings.cards[i];
        if (std::abs(slope) > 1e-6F) gradient_.note(suit_of(card), features.of_card(card), slope);
    }
    gradient_.finish();
    return true;
}

}  // namespace heartless::bot
