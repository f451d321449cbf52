// The policy learns from nothing, by policy gradient. After a deal is played, it is played again
// from many of its choices, with another card there and the same luck otherwise.
#include <cmath>
#include <iostream>

#include "bot/allotment.hpp"
#include "bot/utility.hpp"
#include "fits.hpp"
#include "learner.hpp"
#include "table.hpp"

namespace heartless::bot {
namespace {

constexpr int choices_a_thread = 2048;
constexpr double hearts_points = 26;  // Every game's losses are scaled to these.
constexpr double keen_prize = 25;  // What a keen seat would give for a slam, on top of its score.

struct Lesson {
    double rate = 0;
    // Points that a choice may lose for each unit of entropy that it gains.
    double softness = 0;
    // Points for a sweeper's progress, while sweeps are too rare to learn from.
    double shaping = 0;
    // The ratings are divided by this to say how much each card is studied.
    float breadth = 1;
};

// A policy hardly learns about the cards that it has given up, so a second and shorter course goes
// back to them.
Lesson lesson_at(int step, int steps) {
    const double first_course = 0.75 * steps;
    const bool is_first = step < first_course;
    const double left =
        is_first ? 1 - step / first_course : 0.4 * (steps - step) / (steps - first_course);
    return {.rate = 0.00003 + 0.003 * left,
            .softness = 0.08 + 0.3 * left * left * left,
            .shaping = 50 * std::max(0.0, 1 - step / 4000.0),
            .breadth = is_first ? 1.0F : 4.0F};
}

struct Choice {
    Table before;
    Ratings ratings;
    Card made;
};

class Pupil {
public:
    Pupil(const Lesson& lesson, Gradient& gradient, Random& random)
        : lesson_(lesson), gradient_(gradient), random_(random) {}

    // Returns how many choices it learnt from.
    int play_deal(const Policy& policy) {
        choices_.clear();
        Table table(policy, Table::Company::bold, random_);
        while (!table.is_settled()) {
            const Cards cards = policy.choices(table.state());
            if (!table.is_learner() || count(cards) == 1) {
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

private:
    double loss(const Policy& policy, const RolloutState& end, Seat seat) const {
        const Rules& rules = policy.rules();
        const Position& position = end.position;
        const double behind = margin(rules, final_scores(rules, position), seat) * hearts_points /
                              points_at_stake(rules);
        double progress = 0;
        if (position.capot == seat) {
            progress = static_cast<double>(end.conduct[seat].tricks) / rules.hand_size;
            return behind - lesson_.shaping * progress * progress;
        }
        if (!has_seat(end.keen, seat) || rules.slam == Slam::none) return behind;
        const Cards pile = pile_of(rules, position, seat);
        progress = static_cast<double>(count(pile & rules.penalties)) / count(rules.penalties);
        return behind - keen_prize * is_slam(rules, pile) - lesson_.shaping * progress * progress;
    }

    // Notes the gradient of the expected loss less the entropy. The card that was made is the
    // baseline. An unlikely card is tried less often, and then counts for more.
    bool study(const Policy& policy, const Choice& choice, const RolloutState& end) {
        const RolloutState& state = choice.before.state();
        const Ratings& ratings = choice.ratings;
        const auto chances = ratings.chances(lesson_.breadth);
        if (*std::ranges::max_element(chances) > 0.9999F) return false;
        const double baseline = loss(policy, end, state.position.turn);
        std::array<double, Ratings::most> losses{};
        double mean = 0;
        for (int i = 0; i < ratings.size; ++i) {
            losses[i] = lesson_.softness * lesson_.breadth * std::log(chances[i] + 1e-20);
            const double share = std::min(1.0, (state.owed > 0 ? 2.5 : 5) * chances[i] + 0.01);
            if (ratings.cards[i] != choice.made && fraction(random_) < share) {
                Table other = choice.before;
                other.make(ratings.cards[i]);
                other.finish();
                losses[i] += (loss(policy, other.state(), state.position.turn) - baseline) / share;
            }
            mean += chances[i] * losses[i];
        }
        const Features features(policy.rules(), policy.worths(), state);
        gradient_.begin(features.task(), features.of_moment(), features.of_suits());
        for (int i = 0; i < ratings.size; ++i) {
            const auto slope = static_cast<float>(chances[i] * (losses[i] - mean));
            const Card card = ratings.cards[i];
            if (std::abs(slope) > 1e-6F)
                gradient_.note(suit_of(card), features.of_card(card), slope);
        }
        gradient_.finish();
        return true;
    }

    const Lesson& lesson_;
    Gradient& gradient_;
    Random& random_;
    std::vector<Choice> choices_;
};

// To watch the fit: the share of deals that end in a slam when the policy plays itself.
double share_of_slams(const Policy& policy) {
    constexpr int deals = 5000;
    Random random(0, 0);
    int slams = 0;
    for (int deal = 0; deal < deals; ++deal) {
        Table table(policy, Table::Company::alike, random);
        table.finish();
        slams += slam_maker(policy.rules(), table.state().position) != no_seat;
    }
    return static_cast<double>(slams) / deals;
}

}  // namespace

void fit_policy(const std::filesystem::path& folder, int steps) {
    Learner learner(Features::shape, folder / "policy.checkpoint");
    const Syllabus games(learner.network());
    while (learner.steps() < steps) {
        const Lesson lesson = lesson_at(learner.steps(), steps);
        learner.step(static_cast<float>(lesson.rate), [&](auto& gradient, auto& random) {
            Pupil pupil(lesson, gradient, random);
            for (int studied = 0; studied < choices_a_thread;) {
                studied += pupil.play_deal(games.draw(random));
            }
        });
        if (learner.steps() % 1000 != 0 && learner.steps() < steps) continue;
        learner.save();
        learner.write(folder / "policy.inc");
        std::cerr << "step " << learner.steps() << ": slams in " << share_of_slams(games.usual())
                  << " of deals\n";
    }
}

}  // namespace heartless::bot
