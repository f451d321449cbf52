// The questions that make up a summary, and putting them to the solver.
#include <algorithm>
#include <set>

#include "analysis/agenda.hpp"
#include "analysis/sentences.hpp"
#include "analysis/turns.hpp"
#include "game/api.hpp"
#include "game/titles.hpp"
#include "solver/questions.hpp"

namespace heartless::api::analysis {
namespace {

// The card that players fear, Q♠ in most games, if there is one and it is still to be taken.
std::optional<Move> feared_card(const State& state) {
    const Rules& rules = state.rules();
    const auto value_of = [&](Move card) { return rules.value_of(card); };
    Cards worst = rules.pack();
    const int most = value_of(std::ranges::max(worst, {}, value_of));
    std::erase_if(worst, [&](Move card) { return most <= 0 || value_of(card) < most; });
    const Move feared = worst.size() == 1 ? worst[0] : move_of(queen, spades);

    const auto has_it = [&](const Cards& cards) { return std::ranges::count(cards, feared) != 0; };
    bool is_to_come = has_it(state.trick()) || has_it(state.widow());
    for (Seat seat = 0; seat < rules.players(); ++seat) is_to_come |= has_it(state.hand(seat));
    return has_it(worst) && is_to_come ? std::optional(feared) : std::nullopt;
}

State without_slams(const State& state) {
    Value options = state.rules().options();
    options.set("slam", "none").set("grand_slam", false).set("sun", false);
    options.erase("slam_value").erase("sun_value");
    return state.with_rules(Rules::read(state.rules().game(), options));
}

// Each seat or pair; or the one side that is named, made whole.
std::set<Side> sides_asked_of(const State& state, const Side& named) {
    const Rules& rules = state.rules();
    if (!named.empty()) {
        const heartless::State& core = state.core();
        return {seats_listed(problem_of(core.rules(), core.phase(), core.position(), named).side)};
    }
    std::set<Side> sides;
    for (Seat seat = 0; seat < rules.players(); ++seat) sides.insert(rules.side_of(seat));
    return sides;
}

// Its agenda holds what is still open, and asking those questions improves its summary.
class Inquiry {
public:
    Inquiry(const State& state, const SummaryOptions& options)
        : options_(&options),
          solver_(options.memory_mb, options.threads),
          interruption_(options.interrupted),
          found_{state} {
        const Rules& rules = state.rules();
        const Position& position = position_in_play(state.core());
        const std::set<Side> sides =
            sides_asked_of(state, options.side.empty() ? state.side() : options.side);
        const Side& first = *sides.begin();
        for (const Side& side : sides) found_.sides.push_back({side});
        for (const Move card : state.legal_moves()) found_.cards[card] = std::nullopt;
        found_.cards_side = sides.size() == 1 ? first : rules.side_of(state.turn().value_or(0));
        found_.asks_slam = succeeds([&] { check_slam_question(rules.core(), position); }) &&
                           (first.size() == 1 || first == rules.side_of(first[0]));
        if (first.size() == 1 || rules.core().partners == Partners::pooled) {
            found_.card_to_duck = feared_card(state);
        }
        for (SideSummary& side : found_.sides) add_questions_on(side);
    }

    Summary work() {
        work_through(open_, options_->time_limit.value_or(forever),
                     std::bind_front(&Inquiry::announce, this));
        return summary();
    }

private:
    using Ask = bool (Inquiry::*)(SideSummary& side, double seconds);

    const State& state() const { return found_.state; }
    std::string name(const SideSummary& side) const {
        return side_title(state().rules(), side.seats);
    }

    // The side that the cards are valued for.
    SideSummary& player() {
        return *std::ranges::find(found_.sides, found_.cards_side, &SideSummary::seats);
    }

    void add(const std::string& label, Ask ask, SideSummary& side) {
        open_.push_back({words("Solving ", label), std::bind_front(ask, this, std::ref(side))});
    }

    void add_questions_on(SideSummary& side) {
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

    bool announce(const std::string& doing) {
        if (options_->progress && !interruption_.has_come()) options_->progress(doing, summary());
        return !interruption_.has_come();
    }

    // No card is better for its player than the position is, and a forced one is as good.
    Summary summary() {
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

    bool ask_score(SideSummary& side, double seconds) {
        Limits limits = interruption_.limits(seconds);
        limits.progress = [&](int low, int high) {
            const Bounds score = narrow(side.score, Bounds{low, high});
            announce(words("Solving the score of ", name(side), ": ", bounds_text(score)));
        };
        const Solution solution = solver_.solve(state(), side.seats, limits);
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
    void note_any_slam(SideSummary& side, std::optional<Seat> maker) {
        if (state().rules().core().slam != Slam::others) return;
        if (!maker || std::ranges::count(side.seats, *maker) != 0) return;
        side.slam_maker = maker;
        add(words("the score of ", name(side), " if nobody may shoot the moon"),
            &Inquiry::ask_without_slams, side);
    }

    bool ask_without_slams(SideSummary& side, double seconds) {
        const Solution solution =
            solver_.value(without_slams(state()), side.seats, interruption_.limits(seconds));
        return is_settled(narrow(side.without_slams, solution));
    }

    // Of separate partners, either may be the one.
    bool ask_slam(SideSummary& side, double seconds) {
        const bool are_separate = state().rules().core().partners == Partners::separate;
        const Side seats = are_separate ? side.seats : Side{side.seats[0]};
        side.can_slam = false;
        for (const Seat seat : seats) {
            const auto answer =
                solver_.can_slam(state(), seat, interruption_.limits(seconds / seats.size()));
            if (answer != false) side.can_slam = answer;
            if (answer == true) break;
        }
        return side.can_slam.has_value();
    }

    bool ask_duck(SideSummary& side, double seconds) {
        side.can_duck = solver_.can_avoid(state(), side.seats[0], {found_.card_to_duck.value_or(0)},
                                          interruption_.limits(seconds));
        return side.can_duck.has_value();
    }

    bool ask_cards(SideSummary& side, double seconds) {
        bool are_settled = true;
        for (const auto& [card, solution] :
             solver_.solve_moves(state(), side.seats, interruption_.limits(seconds))) {
            are_settled = is_settled(narrow(found_.cards[card], solution)) && are_settled;
        }
        return are_settled;
    }

    const SummaryOptions* options_;
    Solver solver_;
    Interruption interruption_;
    Summary found_;
    Agenda open_;
};

}  // namespace
}  // namespace heartless::api::analysis

namespace heartless::api {

Summary summarize(const State& state, const SummaryOptions& options) {
    check_time_limit(options.time_limit);
    return analysis::Inquiry(state, options).work();
}

}  // namespace heartless::api
