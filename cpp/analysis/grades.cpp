#include "analysis/grades.hpp"

#include <algorithm>
#include <array>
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

constexpr std::size_t most_costliest = 3;

}  // namespace

bool is_mistake(double cost, double error) { return cost - margin_of(error) >= least_excess; }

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
