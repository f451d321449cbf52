// The policy's two fits: from nothing by self-play, and then in a league.
#include <deque>
#include <iostream>

#include "bot/mean.hpp"
#include "fits.hpp"
#include "pupil.hpp"

namespace heartless::bot {
namespace {

constexpr int choices_a_thread = 2048;
constexpr int steps_between_saves = 1000;
constexpr double least_rate = 0.00003;
constexpr double least_softness = 0.08;

// The league. How often each style prevails: most practice is at a good table.
constexpr PerStyle<double> league_styles{0.5, 0.17, 0.25, 0.08};
constexpr double league_rate = 0.001;
constexpr int deals_for_each_in_a_match = 4;
constexpr int deals_for_each_against_the_past = 6;
constexpr int earlier_selves = 8;  // So many join the league, at even steps.

// There are two courses. A policy hardly learns about the cards that it has given up, so the second
// goes back to them.
Lesson first_lesson_at(int step, int steps) {
    const int second = steps - steps / 3;
    const double left =
        step < second ? 1.0 * (second - step) / second : 0.4 * (steps - step) / (steps - second);
    return {.rate = least_rate + 0.003 * left,
            .softness = least_softness + 0.3 * left * left * left,
            .shaping = 50 * std::max(0.0, 1 - step / 4000.0),
            .breadth = step < second ? 1.0F : 4.0F};
}

// New manners and features have steep slopes at first, so their first steps are kept short.
Lesson league_lesson_at(int step, int steps) {
    const double left = 1 - 1.0 * step / steps;
    return {.rate = least_rate + league_rate * left * std::min(1.0, (step + 1) / 300.0),
            .softness = least_softness,
            .breadth = 3};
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

bool is_time_to_save(const Learner& learner, int steps) {
    return learner.steps() % steps_between_saves == 0 || learner.steps() == steps;
}

void write_fitted(const std::filesystem::path& file, const Learner& learner, int steps,
                  const std::string& how) {
    const std::string fitted = "by fit_bot, in " + std::to_string(learner.steps()) + " of " +
                               std::to_string(steps) + " steps " + how;
    tools::write_file(file, write_policy(learner.fitted_rows(), fitted));
}

void save(const std::filesystem::path& folder, const Learner& learner, const Syllabus& games,
          int steps, const std::string& how) {
    learner.save();
    write_fitted(folder / "policy.weights", learner, steps, how);
    std::cerr << "step " << learner.steps() << ": slams in " << share_of_slams(games.usual())
              << " of deals\n";
}

// The policy as it once was, which stays in the league so that what beat it is not forgotten.
struct EarlierSelf {
    explicit EarlierSelf(const std::filesystem::path& file) : network(load(file, read_policy)) {}

    Network network;
    Syllabus games{network};
};

// At a table of other styles seat 0 is mostly the only sound one, so the others learn less often.
Seats learners_among(const SeatStyles& styles, Random& random) {
    Seats learners = 0;
    for (Seat seat = 0; seat < max_players; ++seat) {
        const Style style = styles.of_seat[seat];
        if (style == Style::sound || (style != Style::simple && random.below(5) == 0))
            learners |= seat_bit(seat);
    }
    return learners;
}

}  // namespace

void fit_policy(const std::filesystem::path& folder, int steps) {
    std::filesystem::create_directories(folder);
    Learner learner(Features::shape, folder / "policy.checkpoint");
    const Syllabus games(learner.network());
    while (learner.steps() < steps) {
        const Lesson lesson = first_lesson_at(learner.steps(), steps);
        learner.step(static_cast<float>(lesson.rate), [&](auto& gradient, auto& random) {
            Pupil pupil(lesson, gradient, random);
            for (int studied = 0; studied < choices_a_thread;) {
                studied += pupil.play_deal(games.draw(random), {});
            }
        });
        if (learner.steps() == steps) copy_manners(learner);
        if (is_time_to_save(learner, steps)) save(folder, learner, games, steps, "of self-play");
    }
}

void fit_league(const std::filesystem::path& folder, int steps) {
    const Network start = load(folder / "policy.weights", read_policy);
    const MatchWeights match_weights = load(folder / "match.weights", read_match);
    Learner learner(Features::shape, folder / "league.checkpoint", &start);
    const Syllabus games(learner.network());
    std::deque<EarlierSelf> past;
    const auto play_deal = [&](Pupil& pupil, const EarlierSelf& earlier, Random& random) {
        const int game = random.below(games.size());
        const Rules& rules = games.at(game).rules();
        Seating seating{.match_weights = match_weights};
        if (random.below(deals_for_each_in_a_match) == 0) seating.match = draw_match(rules, random);
        if (random.below(deals_for_each_against_the_past) == 0) {
            seating.others = &earlier.games.at(game);
            seating.learners = seat_bit(0);
        } else {
            seating.styles = draw_styles(rules, league_styles, random);
            seating.learners = learners_among(seating.styles, random);
        }
        return pupil.play_deal(games.at(game), seating);
    };
    while (learner.steps() < steps) {
        while (std::ssize(past) * steps <= std::int64_t{earlier_selves} * learner.steps()) {
            const auto file = folder / ("earlier-" + std::to_string(past.size()) + ".policy");
            if (!std::filesystem::exists(file)) write_fitted(file, learner, steps, "in a league");
            past.emplace_back(file);
        }
        const Lesson lesson = league_lesson_at(learner.steps(), steps);
        // One earlier self a step, since more would not fit in the cache.
        const EarlierSelf& earlier = past[learner.steps() % past.size()];
        learner.step(static_cast<float>(lesson.rate), [&](auto& gradient, auto& random) {
            Pupil pupil(lesson, gradient, random);
            for (int studied = 0; studied < choices_a_thread;)
                studied += play_deal(pupil, earlier, random);
        });
        if (is_time_to_save(learner, steps)) save(folder, learner, games, steps, "in a league");
    }
}

// Each deal is played twice with the same luck: once with the file's policy in seat 0, once
// without.
void try_policy(const std::filesystem::path& folder, int deals) {
    const Network network = load(folder / "policy.weights", read_policy);
    const Syllabus tried(network);
    const Syllabus built_in(fitted_weights().policy);
    const auto trial = [&](const char* name, int games, bool in_a_match) {
        Random random(trial_seed, 0);
        Mean more;
        for (int deal = 0; deal < deals; ++deal) {
            const int game = random.below(games);
            const Rules& rules = built_in.at(game).rules();
            const MatchSoFar match = in_a_match ? draw_match(rules, random) : MatchSoFar{};
            const Utility utility(rules, fitted_weights().match, 0, match);
            const PerSeat<Stakes> stakes = stakes_in(rules, fitted_weights().match, match);
            const auto loss_with = [&](const Syllabus& own, Random luck) {
                Table table(own.at(game), {}, Table::Kind::plain, luck, stakes);
                table.seat_others(built_in.at(game));
                table.finish();
                const Position& end = table.state().position;
                return scale_of(rules) * utility.loss(end, final_scores(rules, end));
            };
            const Random luck(random.next(), deal);
            more.add(loss_with(tried, luck) - loss_with(built_in, luck));
        }
        std::cout << name << ": " << more.mean() << " points a deal more than the built-in policy, "
                  << "with an error of " << more.error() << '\n';
    };
    trial("hearts", 1, false);
    trial("hearts, in a match", 1, true);
    trial("every game", built_in.size(), false);
}

}  // namespace heartless::bot
