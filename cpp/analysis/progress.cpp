#include "heartless/progress.hpp"

#include <algorithm>
#include <cmath>
#include <mutex>
#include <numeric>
#include <utility>

#include "analysis/grades.hpp"
#include "analysis/review.hpp"
#include "analysis/sentences.hpp"
#include "bot/reason_words.hpp"
#include "bot/solo.hpp"
#include "bot/utility.hpp"
#include "game/rounding.hpp"
#include "platform/threads.hpp"
#include "solver/questions.hpp"

namespace heartless::api {
namespace analysis {
namespace {

constexpr double points_in_hearts = 26;
constexpr std::size_t most_costliest_of_all = 3;

struct Lesson {
    const Match* match;
    DealProgress deal;
    Seat seat;
    std::optional<Review> review = {};
};

std::vector<Lesson> lessons_in(std::span<const Match> matches, std::optional<Seat> seat) {
    std::vector<Lesson> lessons;
    for (int place = 0; place < std::ssize(matches); ++place) {
        const Match& match = matches[place];
        const std::string which = words("match ", place + 1);
        int number = 0;
        for (const State& deal : match.deals()) {
            if (!seat && deal.side().empty())
                throw InvalidQuestion(words(which, " does not say whose it is: name the seat"));
            const Seat own =
                read_seat<InvalidQuestion>(seat ? *seat : deal.side().front(),
                                           match.rules().players(), words(which, ": seat"));
            lessons.push_back(
                {&match,
                 {.match = place + 1, .number = ++number, .aids = solo::aids_in(deal)},
                 own});
        }
    }
    return lessons;
}

std::optional<Review> review_of(const Lesson& lesson, const ProgressOptions& options,
                                const MustStop& must_stop) {
    const Match& match = *lesson.match;
    const auto place = static_cast<std::size_t>(lesson.deal.number - 1);
    const ReviewOptions how{.seats = {lesson.seat},
                            .totals = match.standings()[place].totals,
                            .samples = options.samples,
                            .seed = options.seed,
                            .interrupted = must_stop};
    return verdicts_after(history_of(match.rules().core(), {match.deals().data(), place}),
                          match.deals()[place], how);
}

void count_habit(std::vector<Habit>& habits, const Decision& mistake, double scale) {
    const Reason reason = mistake.reasons().front();
    const std::string text = bot::habit_in_words(mistake.state.rules().core(), reason);
    auto habit = std::ranges::find(habits, text, &Habit::text);
    if (habit == habits.end()) habit = habits.insert(habit, {reason.code, text});
    ++habit->mistakes;
    habit->points += scale * mistake.known_cost;
}

std::optional<double> mean_if_any(const std::vector<double>& values) {
    if (values.empty()) return std::nullopt;
    return std::accumulate(values.begin(), values.end(), 0.0) / static_cast<double>(values.size());
}

// The slope of the line of least squares.
std::optional<Estimate> trend_of(const std::vector<double>& losses) {
    const auto count = static_cast<double>(losses.size());
    if (count < 3) return std::nullopt;
    const double mean = mean_if_any(losses).value_or(0);
    const double spread = count * (count * count - 1) / 12;
    double product = 0;
    double scatter = 0;
    double place = -(count - 1) / 2;
    for (const double lost : losses) {
        product += place++ * lost;
        scatter += (lost - mean) * (lost - mean);
    }
    const double slope = product / spread;
    const double margin =
        margin_of(std::sqrt(std::max(scatter - slope * product, 0.0) / (count - 2) / spread));
    return Estimate{slope, slope - margin, slope + margin};
}

Progress summed_up(const std::vector<Lesson>& lessons) {
    const auto stake = [](const Lesson& lesson) {
        return bot::points_at_stake(lesson.match->rules().core());
    };
    Progress found;
    found.is_scaled = std::ranges::any_of(
        lessons, [&](const Lesson& each) { return stake(each) != stake(lessons[0]); });
    std::vector<double> losses;
    std::vector<double> aided_losses;
    std::vector<double> accuracies;
    std::vector<std::pair<double, std::string>> worst;
    for (const Lesson& lesson : lessons) {
        if (!lesson.review) continue;
        const double scale = found.is_scaled ? points_in_hearts / stake(lesson) : 1;
        const std::vector<Mistake> mistakes = mistakes_of({&*lesson.review, 1}, lesson.seat);
        DealProgress& deal = found.deals.emplace_back(lesson.deal);
        deal.lost = scale * cost_of(mistakes);
        deal.accuracy = lesson.review->accuracy(lesson.seat);
        (deal.aids.empty() ? losses : aided_losses).push_back(deal.lost);
        if (!deal.aids.empty()) continue;
        if (deal.accuracy) accuracies.push_back(*deal.accuracy);
        const std::string place =
            lessons.back().deal.match > 1 ? words(" of match ", deal.match) : "";
        for (const auto [number, mistake] : mistakes) {
            count_habit(found.reasons, *mistake, scale);
            worst.emplace_back(scale * mistake->known_cost,
                               mistake_in_words(*mistake, words(" of deal ", deal.number, place)));
        }
    }
    found.lost = mean_if_any(losses);
    found.lost_with_aids = mean_if_any(aided_losses);
    found.accuracy = mean_if_any(accuracies);
    found.trend = trend_of(losses);
    std::ranges::stable_sort(found.reasons, std::greater(),
                             [](const Habit& it) { return std::pair(it.mistakes, it.points); });
    std::ranges::sort(worst, std::greater());
    worst.resize(std::min(worst.size(), most_costliest_of_all));
    for (const auto& [cost, text] : worst) found.costliest.push_back(text);
    found.is_complete = found.deals.size() == lessons.size();
    return found;
}

Value rounded_if_any(std::optional<double> number) {
    return number ? rounded(*number, 3) : Value();
}

}  // namespace
}  // namespace analysis

// The latest deals go first, since they matter most if time runs out.
Progress progress(std::span<const Match> matches, const ProgressOptions& options) {
    using namespace analysis;
    read_number<InvalidQuestion>(options.samples, "samples", least_review_samples);
    check_time_limit(options.limits.seconds);
    std::vector<Lesson> lessons = lessons_in(matches, options.seat);
    std::mutex mutex;  // For the reviews of `lessons`, and `has_news`.
    bool has_news = false;
    Watch watch(options.limits);
    const auto look = [&] {
        std::unique_lock lock(mutex);
        if (options.progress && std::exchange(has_news, false)) {
            const Progress so_far = summed_up(lessons);
            lock.unlock();
            options.progress(so_far);
        }
        return watch.look();
    };
    share_out({lessons.size(), 1, useful_threads(read_threads(options.threads)), look},
              [&](std::size_t first, std::size_t /*end*/, const MustStop& must_stop) {
                  Lesson& lesson = lessons[lessons.size() - 1 - first];
                  std::optional<Review> review = review_of(lesson, options, must_stop);
                  if (!review) return;
                  std::erase_if(review->decisions, [&](const Decision& each) {
                      return solo::is_given(review->state, each.state.core().moves().size());
                  });
                  for (Decision& each : review->decisions) {  // Thousands of deals may be kept.
                      std::erase_if(each.choices, [&](const Choice& choice) {
                          return !each.is_mistake() || choice.moves != each.played;
                      });
                  }
                  const std::scoped_lock lock(mutex);
                  lesson.review = std::move(review);
                  has_news = true;
              });
    return summed_up(lessons);
}

Value to_value(const Progress& progress) {
    using analysis::rounded_if_any;
    Value::List deals;
    for (const auto& [match, number, lost, accuracy, aids] : progress.deals) {
        deals.emplace_back(Value::Object{{"match", match},
                                         {"number", number},
                                         {"lost", rounded(lost, 3)},
                                         {"accuracy", rounded_if_any(accuracy)},
                                         {"aids", aids}});
    }
    Value::List reasons;
    for (const auto& [code, text, mistakes, points] : progress.reasons) {
        reasons.emplace_back(Value::Object{{"code", code},
                                           {"text", text},
                                           {"mistakes", mistakes},
                                           {"points", rounded(points, 3)}});
    }
    Value trend;
    if (const std::optional<Estimate>& slope = progress.trend) {
        trend = Value::Object{{"mean", rounded(slope->mean, 4)},
                              {"low", rounded(slope->low, 4)},
                              {"high", rounded(slope->high, 4)}};
    }
    return Value::Object{{"deals", deals},
                         {"lost", rounded_if_any(progress.lost)},
                         {"lost_with_aids", rounded_if_any(progress.lost_with_aids)},
                         {"accuracy", rounded_if_any(progress.accuracy)},
                         {"trend", trend},
                         {"reasons", reasons},
                         {"costliest", progress.costliest},
                         {"is_scaled", progress.is_scaled},
                         {"is_complete", progress.is_complete}};
}

}  // namespace heartless::api
