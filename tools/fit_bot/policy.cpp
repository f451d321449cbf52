// The policy learns from nothing, by policy gradient. After a deal is played, it is played again
// from many of its choices, with another card there and the same luck otherwise.
#include <cmath>
#include <iostream>

#include "bot/race.hpp"
#include "bot/utility.hpp"
#include "fits.hpp"
#include "game/allotment.hpp"
#include "learner.hpp"
#include "table.hpp"

namespace heartless::bot {
namespace {

constexpr int choices_a_thread = 2048;
constexpr double hearts_points = 26;  // Every game's losses are scaled to these.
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

// How often each style prevails in practice. Simple ones come up more often than the bot
// expects them, or it would learn too little about them.
constexpr PerStyle<double> practice_styles{0.18, 0.35, 0.35, 0.12};

struct Lesson {
    double rate = 0;
    // Points that a choice may lose for each unit of entropy that it gains.
    double softness = 0;
    // Points for a sweeper's progress, while sweeps are too rare to learn from.
    double shaping = 0;
    // The ratings are divided by this to say how much each card is studied.
    float breadth = 1;
    bool has_styles = false;
};

int start_of_styles(int steps) { return steps - steps / 4; }

// There are three courses. A policy hardly learns about the cards that it has given up, so the
// second goes back to them. In those two every seat is sound, and the third brings in the styles.
Lesson lesson_at(int step, int steps) {
    const int second = steps / 2;
    const int third = start_of_styles(steps);
    const auto left_of = [step](int start, int end) { return 1.0 * (end - step) / (end - start); };
    const double left = step >= third   ? 0.7 * left_of(third, steps)
                        : step < second ? left_of(0, second)
                                        : 0.4 * left_of(second, third);
    // The new manners have steep slopes at first, so their first steps would be too long.
    const double caution = step < third ? 1 : std::min(1.0, (step - third + 1) / 300.0);
    return {.rate = 0.00003 + 0.003 * left * caution,
            .softness = 0.08 + 0.3 * left * left * left,
            .shaping = step >= third ? 0 : 50 * std::max(0.0, 1 - step / 4000.0),
            .breadth = step >= third   ? 3.0F
                       : step < second ? 1.0F
                                       : 4.0F,
            .has_styles = step >= third};
}

// Every manner starts out as the first.
void copy_manners(Learner& learner) {
    constexpr Shape shape = Features::shape;
    for (const auto& [first, end] : Features::of_each_manner) {
        const int size = (end - first) / manner_count;
        for (int copy = first + size; copy < end; copy += size) {
            if (end <= shape.suit_features) learner.copy_rows(first, copy, size);
            for (int task = 0; task < shape.tasks; ++task) {
                learner.copy_rows(shape.first_of(task) + first, shape.first_of(task) + copy, size);
            }
        }
    }
}

double scale_of(const Rules& rules) { return hearts_points / points_at_stake(rules); }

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
        const SeatStyles styles = lesson_.has_styles
                                      ? draw_styles(policy.rules(), practice_styles, random_)
                                      : SeatStyles{};
        Table table(policy, styles, Table::Kind::practice, random_);
        const Seats learners = learners_of(styles);
        while (!table.is_settled()) {
            const Cards cards = policy.choices(table.state());
            if (!has_seat(learners, table.state().position.turn) || count(cards) == 1) {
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
    // Seat 0 is the only sound one at most tables, so the others learn less often.
    Seats learners_of(const SeatStyles& styles) {
        Seats learners = 0;
        for (Seat seat = 0; seat < max_players; ++seat) {
            const bool learns = !lesson_.has_styles || seat == 0 || random_.below(5) == 0;
            if (learns && styles.of_seat[seat] != Style::simple) learners |= seat_bit(seat);
        }
        return learners;
    }

    double softness_of(Style style) const {
        if (style == Style::sound) return lesson_.softness;
        return style == Style::myopic ? myopic_softness : greedy_softness;
    }

    double loss(const Policy& policy, const RolloutState& end, Seat seat) const {
        const Rules& rules = policy.rules();
        const Position& position = end.position;
        double behind = scale_of(rules) * margin(rules, final_scores(rules, position), seat);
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

    using Losses = std::array<double, Ratings::most>;
    using Chances = std::array<float, Ratings::most>;

    // What each card loses beside the one that was made, which led to `end`. An unlikely card is
    // tried less often, and then counts for more.
    Losses replayed(const Policy& policy, const Choice& choice, const Chances& chances,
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

    Losses myopic_losses(const Policy& policy, const Choice& choice) {
        Losses losses = choice.before.scores_at_random(choice.ratings, random_);
        for (double& each : losses) each *= scale_of(policy.rules());
        return losses;
    }

    // Notes the gradient of the expected loss less the entropy.
    bool study(const Policy& policy, const Choice& choice, const RolloutState& end) {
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
        Table table(policy, {}, Table::Kind::plain, random);
        table.finish();
        slams += slam_maker(policy.rules(), table.state().position) != no_seat;
    }
    return static_cast<double>(slams) / deals;
}

}  // namespace

void fit_policy(const std::filesystem::path& folder, int steps) {
    std::filesystem::create_directories(folder);
    Learner learner(Features::shape, folder / "policy.checkpoint");
    const Syllabus games(learner.network());
    while (learner.steps() < steps) {
        if (learner.steps() == start_of_styles(steps)) copy_manners(learner);
        const Lesson lesson = lesson_at(learner.steps(), steps);
        learner.step(static_cast<float>(lesson.rate), [&](auto& gradient, auto& random) {
            Pupil pupil(lesson, gradient, random);
            for (int studied = 0; studied < choices_a_thread;) {
                studied += pupil.play_deal(games.draw(random));
            }
        });
        if (learner.steps() % 1000 != 0 && learner.steps() < steps) continue;
        learner.save();
        const std::string fitted = "by fit_bot, in " + std::to_string(learner.steps()) + " of " +
                                   std::to_string(steps) + " steps of self-play";
        tools::write_file(folder / "policy.weights", write_policy(learner.fitted_rows(), fitted));
        std::cerr << "step " << learner.steps() << ": slams in " << share_of_slams(games.usual())
                  << " of deals\n";
    }
}

// Each deal is played twice with the same luck: once with the file's policy in seat 0, once
// without.
void try_policy(const std::filesystem::path& folder, int deals) {
    const Network network = load(folder / "policy.weights", read_policy);
    const Syllabus games(fitted_weights().policy);
    const Policy& built_in = games.usual();
    const Rules& rules = built_in.rules();
    const Policy tried(rules, network);
    const auto margin_with = [&](const Policy& own, Table table) {
        while (!table.is_settled()) {
            const Policy& policy = table.state().position.turn == 0 ? own : built_in;
            table.make(table.choice(policy.rate(table.state(), policy.choices(table.state()))));
        }
        return margin(rules, final_scores(rules, table.state().position), 0);
    };
    Random random(trial_seed, 0);
    Mean loss;
    for (int deal = 0; deal < deals; ++deal) {
        const Table table(built_in, {}, Table::Kind::plain, random);
        loss.add(margin_with(tried, table) - margin_with(built_in, table));
    }
    std::cout << loss.mean() << " points a deal more than the built-in policy, with an error of "
              << loss.error() << '\n';
}

}  // namespace heartless::bot
