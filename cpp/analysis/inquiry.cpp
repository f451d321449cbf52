#include "analysis/inquiry.hpp"

#include <algorithm>
#include <utility>

#include "analysis/sentences.hpp"
#include "analysis/turns.hpp"
#include "game/api.hpp"
#include "game/titles.hpp"

namespace heartless::api::analysis {
namespace {

State without_slams(const State& state) {
    Value options = state.rules().options();
    options.set("slam", "none").set("grand_slam", false).set("sun", false);
    options.erase("slam_value").erase("sun_value");
    return state.with_rules(Rules::read(state.rules().game(), options));
}

}  // namespace

Inquiry::Inquiry(Summary blank, Solver& solver, std::function<bool()> interrupted,
                 Progress progress)
    : solver_(&solver),
      interruption_(std::move(interrupted)),
      progress_(std::move(progress)),
      found_(std::move(blank)) {}

Summary Inquiry::work(double seconds) {
    work_through(open_, seconds, std::bind_front(&Inquiry::announce, this));
    return summary();
}

std::string Inquiry::name(const SideSummary& side) const {
    return side_title(state().rules(), side.seats);
}

// The side that the cards are valued for.
SideSummary& Inquiry::player() {
    return *std::ranges::find(found_.sides, found_.cards_side, &SideSummary::seats);
}

void Inquiry::add(const std::string& label, Ask ask, SideSummary& side) {
    open_.push_back({words("Solving ", label), std::bind_front(ask, this, std::ref(side))});
}

void Inquiry::take_on(std::size_t place) {
    SideSummary& side = found_.sides[place];
    add(words("the score of ", name(side)), &Inquiry::ask_score, side);
    // This comes next, while the table still holds the proof of that score.
    if (side.seats == found_.cards_side && found_.cards.size() > 1) {
        add("the value of each card", &Inquiry::ask_cards, side);
    }
    if (found_.asks_slam) {
        add(words("whether ", name(side), " can ", feat(state().rules())), &Inquiry::ask_slam,
            side);
    }
    if (const std::optional<Move> card = found_.card_to_duck) {
        add(words("whether ", name(side), " can duck ", card_face(*card)), &Inquiry::ask_duck,
            side);
    }
}

bool Inquiry::announce(const std::string& doing) {
    if (progress_ && !interruption_.has_come()) progress_(doing, summary());
    return !interruption_.has_come();
}

// No card is better for its player than the position is, and a forced one is as good.
Summary Inquiry::summary() {
    Summary summary = found_;
    summary.is_complete = open_.empty();
    const std::optional<Bounds> score = player().score;
    const bool is_sides_turn = std::ranges::count(found_.cards_side, state().turn()) != 0;
    for (auto& [card, bounds] : summary.cards) {
        if (summary.cards.size() == 1) bounds = score;
        if (!bounds || !score) continue;
        if (is_sides_turn) {
            bounds->low = std::max(bounds->low, score->low);
        } else {
            bounds->high = std::min(bounds->high, score->high);
        }
    }
    return summary;
}

bool Inquiry::ask_score(SideSummary& side, double seconds) {
    Limits limits = interruption_.limits(seconds);
    limits.progress = [&](int low, int high) {
        const Bounds score = narrow(side.score, Bounds{low, high});
        announce(words("Solving the score of ", name(side), ": ", bounds_text(score)));
    };
    const Deadline deadline(seconds);
    Solution solution = solver_->solve(state(), side.seats, limits);
    // That takes a fifth as long again, and a report shows a line only for a side by itself.
    if (found_.sides.size() == 1) {
        solution = with_natural_line(*solver_, state(), side.seats, solution,
                                     interruption_.limits(deadline.left()));
    }
    narrow(side.score, solution);
    if (const auto best = solution.best(); best && side.seats == found_.cards_side) {
        narrow(found_.cards[*best], solution);
    }
    if (!solution.value()) return false;
    if (solution.line.size() >= side.line.size()) side.line = solution.line;
    const State end = after(state(), side.line);
    if (end.is_over()) note_any_slam(side, end.slam_maker());
    return end.is_over();
}

// A score that comes from an opponent's slam says little of the side's own cards.
void Inquiry::note_any_slam(SideSummary& side, std::optional<Seat> maker) {
    if (state().rules().core().slam != Slam::others) return;
    if (!maker || std::ranges::count(side.seats, *maker) != 0) return;
    side.slam_maker = maker;
    add(words("the score of ", name(side), " if nobody may shoot the moon"),
        &Inquiry::ask_without_slams, side);
}

bool Inquiry::ask_without_slams(SideSummary& side, double seconds) {
    const Solution solution =
        solver_->value(without_slams(state()), side.seats, interruption_.limits(seconds));
    return is_settled(narrow(side.without_slams, solution));
}

// Of separate partners, either may be the one.
bool Inquiry::ask_slam(SideSummary& side, double seconds) {
    const bool are_separate = state().rules().core().partners == Partners::separate;
    const Side seats = are_separate ? side.seats : Side{side.seats[0]};
    side.can_slam = false;
    for (const Seat seat : seats) {
        const auto answer =
            solver_->can_slam(state(), seat, interruption_.limits(seconds / seats.size()));
        if (answer != false) side.can_slam = answer;
        if (answer == true) break;
    }
    return side.can_slam.has_value();
}

bool Inquiry::ask_duck(SideSummary& side, double seconds) {
    side.can_duck = solver_->can_avoid(state(), side.seats[0], {found_.card_to_duck.value_or(0)},
                                       interruption_.limits(seconds));
    return side.can_duck.has_value();
}

bool Inquiry::ask_cards(SideSummary& side, double seconds) {
    bool are_settled = true;
    for (const auto& [card, solution] :
         solver_->solve_moves(state(), side.seats, interruption_.limits(seconds))) {
        are_settled = is_settled(narrow(found_.cards[card], solution)) && are_settled;
    }
    return are_settled;
}

}  // namespace heartless::api::analysis
