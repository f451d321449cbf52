#include "analysis/grades.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <set>

#include "analysis/turns.hpp"
#include "bot/utility.hpp"

namespace heartless::api::analysis {
namespace {

// A mistake exceeds its margin by enough to be seen in the figures that are shown.
constexpr double least_excess = 0.1;

// The least that a mistake of each grade costs, as a share of a deal's points: 1 and 4 in Hearts.
constexpr double least_for_mistake = 1.0 / 26;
constexpr double least_for_blunder = 4.0 / 26;

constexpr double least_cost_shown = 0.05;  // Any less shows as 0.0.

constexpr std::size_t most_costliest = 3;

double in_points(const Rules& rules, double share) {
    return share * bot::points_at_stake(rules.core());
}

}  // namespace

bool is_mistake(double cost, double error) { return cost - margin_of(error) >= least_excess; }

bool is_too_close(double cost, double error) {
    return cost >= least_cost_shown && !is_mistake(cost, error);
}

// Whether a choice is a slight slip matters least, and is the most often in doubt.
std::vector<bot::Threshold> thresholds_of_grades(const Rules& rules) {
    const double mistake = in_points(rules, least_for_mistake);
    return {{least_excess, mistake / 2, 1}, {mistake, mistake, 8}, threshold_of_blunders(rules)};
}

bot::Threshold threshold_of_blunders(const Rules& rules) {
    const double blunder = in_points(rules, least_for_blunder);
    return {blunder, blunder, 4};
}

// The least mistake is marked 37, and a blunder under 2.
std::optional<double> accuracy_in(std::span<const Review> deals, Seat seat) {
    double marks = 0;
    int choices = 0;
    for (const Review& deal : deals) {
        const double unit = in_points(deal.state.rules(), least_for_mistake);
        for (const Decision& each : deal.decisions) {
            if (each.seat != seat || each.is_forced()) continue;
            marks += each.is_mistake() ? std::exp(-each.known_cost / unit) : 1;
            ++choices;
        }
    }
    return choices == 0 ? std::nullopt : std::optional(100 * marks / choices);
}

Grade grade_of(const State& state, double cost, double error) {
    if (is_forced(state)) return Grade::forced;
    if (!is_mistake(cost, error)) return cost > 0 ? Grade::good : Grade::best;
    const double share = cost / bot::points_at_stake(state.rules().core());
    if (share < least_for_mistake) return Grade::slip;
    return share < least_for_blunder ? Grade::mistake : Grade::blunder;
}

std::vector<Mistake> mistakes_of(std::span<const Review> deals, Seat seat) {
    std::vector<Mistake> mistakes;
    for (int deal = 0; deal < std::ssize(deals); ++deal) {
        for (const Decision& each : deals[deal].decisions) {
            if (each.seat == seat && each.is_mistake()) mistakes.push_back({deal + 1, &each});
        }
    }
    return mistakes;
}

std::vector<Mistake> costliest(std::span<const Review> deals, Seat seat) {
    std::vector<Mistake> mistakes = mistakes_of(deals, seat);
    std::ranges::stable_sort(mistakes, std::greater(),
                             [](const Mistake& each) { return each.decision->known_cost; });
    mistakes.resize(std::min(mistakes.size(), most_costliest));
    return mistakes;
}

double cost_of(const std::vector<Mistake>& mistakes) {
    double cost = 0;
    for (const Mistake& each : mistakes) cost += each.decision->known_cost;
    return cost;
}

}  // namespace heartless::api::analysis

namespace heartless::api {

std::string_view name_of(Grade grade) {
    constexpr std::array names{"forced", "best", "good", "slip", "mistake", "blunder"};
    return names.at(static_cast<std::size_t>(grade));
}

bool Decision::is_mistake() const { return analysis::is_mistake(known_cost, known_error); }
Grade Decision::grade() const { return analysis::grade_of(state, known_cost, known_error); }

bool Decision::is_close() const { return analysis::is_too_close(known_cost, known_error); }

std::vector<Reason> Decision::reasons() const {
    const auto made = std::ranges::find(choices, played, &Choice::moves);
    return made == choices.end() ? std::vector<Reason>() : made->reasons;
}

std::optional<double> Review::accuracy(Seat seat) const {
    return analysis::accuracy_in({this, 1}, seat);
}

std::vector<Seat> Review::seats() const {
    std::set<Seat> deciding;
    for (const Decision& decision : decisions) deciding.insert(decision.seat);
    return {deciding.begin(), deciding.end()};
}

std::vector<Decision> Review::mistakes() const {
    std::vector<Decision> found;
    std::ranges::copy_if(decisions, std::back_inserter(found), &Decision::is_mistake);
    return found;
}

}  // namespace heartless::api
