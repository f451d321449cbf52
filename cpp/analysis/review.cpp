// The review of a played deal: the bot weighs each decision, and then the solver does.
#include "analysis/review.hpp"

#include <algorithm>
#include <atomic>
#include <map>

#include "analysis/breakdowns.hpp"
#include "analysis/grades.hpp"
#include "analysis/judge.hpp"
#include "analysis/weighing.hpp"
#include "game/totals.hpp"
#include "heartless/view.hpp"
#include "platform/threads.hpp"
#include "solver/questions.hpp"

namespace heartless::api::analysis {
namespace {

void check(const ReviewOptions& options, int players) {
    check_time_limit(options.time_limit);
    read_number<InvalidQuestion>(options.samples, "samples", least_review_samples);
    read_totals(list_if_any(options.totals), players);
    for (const Seat seat : options.seats)
        read_seat<InvalidQuestion>(seat, players, "each of seats");
    read_memory_mb(options.memory_mb);
    read_threads(options.threads);
}

std::vector<Decision> decisions_of(const State& deal, const std::vector<Seat>& asked) {
    const std::vector<Seat> seats = asked.empty() ? deal.side() : asked;
    std::vector<Decision> decisions;
    for (const Turn& turn : turns_of(deal)) {
        if (seats.empty() || std::ranges::count(seats, turn.seat) != 0) decisions.push_back({turn});
    }
    return decisions;
}

Review unweighed(const MatchHistory& history, const State& deal, const ReviewOptions& options) {
    check(options, deal.rules().players());
    Review found{deal, decisions_of(deal, options.seats), "", options.totals};
    if (options.earlier) found.number = static_cast<int>(options.earlier->size()) + 1;
    found.deals_left = history.deals_left;
    return found;
}

// A transposition table serves one side's questions, so each seat has a share of the memory. With
// too little to share, they take turns at one solver.
std::map<Seat, std::shared_ptr<Solver>> solvers_for(const std::vector<Seat>& seats,
                                                    const ReviewOptions& options) {
    std::map<Seat, std::shared_ptr<Solver>> solvers;
    std::shared_ptr<Solver> solver;
    for (const Seat seat : seats) {
        const std::size_t share = options.memory_mb / seats.size();
        if (share > 0 || !solver)
            solver = std::make_shared<Solver>(std::max<std::size_t>(share, 1), options.threads);
        solvers[seat] = solver;
    }
    return solvers;
}

// Settles as many as the time allows: the cards from the last back, then the bids and passes.
//
// Late positions are quick, and leave in the transposition table much of what earlier ones need.
// No card gets over half of the time that is left, so a hard one does not starve those before it.
void solve_backwards(std::vector<Judge>& judges, double seconds, const Announce& announce) {
    const Deadline deadline(seconds);
    Agenda cards;
    Agenda before_play;
    for (std::size_t place = judges.size(); place-- > 0;) {
        Judge* judge = &judges[place];
        Question question{words("Solving ", stage(judge->decision())),
                          std::bind_front(&Judge::ask, judge)};
        if (!judge->decision().trick()) {
            before_play.push_back(std::move(question));
            continue;
        }
        if (!announce(question.label)) return;
        if (!question.ask(deadline.left() / 2)) cards.push_back(std::move(question));
    }
    for (Agenda* open : {&cards, &before_play}) {
        if (const double left = deadline.left(); left > 0) work_through(*open, left, announce);
    }
}

// The advice on each decision, up to the first that there was no time to weigh. `announce` hears
// from the calling thread alone.
std::vector<std::vector<Advice>> weigh_all(Review& found, const MatchHistory& history,
                                           const ReviewOptions& options, const Announce& announce,
                                           Interruption& interruption) {
    const Bot bot(Level::normal, options.seed, {.samples = options.samples});
    std::vector<Decision>& decisions = found.decisions;
    std::vector<std::vector<Advice>> advice(decisions.size());
    std::atomic<std::size_t> done = 0;
    std::size_t announced = 0;
    const auto look = [&] {
        if (announced > done || announced == decisions.size()) return interruption.has_come();
        return !announce(words("Weighing ", stage(decisions[announced++])));
    };
    share_out({decisions.size(), 1, useful_threads(options.threads), look},
              [&](std::size_t place, std::size_t /*end*/, const MustStop& must_stop) {
                  Decision& decision = decisions[place];
                  if (found.view) decision.view = found.view->rewound_to(decision.state);
                  const View view =
                      decision.view
                          ? *decision.view
                          : View(decision.state, decision.seat, found.totals).with_history(history);
                  auto weighed = weigh(decision, view, bot, thresholds_of_grades(view.rules()),
                                       {Seconds(), must_stop});
                  if (!must_stop()) advice[place] = std::move(weighed);
                  ++done;
              });
    advice.erase(std::ranges::find(advice, true, &std::vector<Advice>::empty), advice.end());
    return advice;
}

// Leaves only the decisions that have been weighed.
void fill_in(Review& found, const MatchHistory& history, const ReviewOptions& options) {
    Interruption interruption(options.interrupted);
    const auto tell = [&](const Review* so_far, const std::string& doing) {
        if (options.progress && !interruption.has_come()) options.progress(doing, so_far);
        return !interruption.has_come();
    };
    auto advice = weigh_all(found, history, options, std::bind_front(tell, nullptr), interruption);
    if (found.state.is_over() && advice.size() == found.decisions.size())
        found.breakdowns = breakdowns_of(found, advice, options);
    found.decisions.erase(found.decisions.begin() + std::ssize(advice), found.decisions.end());
    if (!has_open_hands(found)) return;

    const auto solvers = solvers_for(found.seats(), options);
    std::vector<Judge> judges;
    judges.reserve(advice.size());
    for (Decision& decision : found.decisions) {
        judges.emplace_back(decision, std::move(advice[judges.size()]), found.state,
                            *solvers.at(decision.seat), interruption);
    }
    solve_backwards(judges, options.time_limit.value_or(forever), std::bind_front(tell, &found));
}

}  // namespace

Review review_after(const MatchHistory& history, const State& deal, const ReviewOptions& options) {
    Review found = unweighed(history, deal, options);
    fill_in(found, history, options);
    return found;
}

std::optional<Review> verdicts_after(const MatchHistory& history, const State& deal,
                                     const ReviewOptions& options) {
    Review found = unweighed(history, deal, options);
    Interruption interruption(options.interrupted);
    const auto goes_on = [&](const std::string& /*doing*/) { return !interruption.has_come(); };
    const std::size_t weighed = weigh_all(found, history, options, goes_on, interruption).size();
    return weighed == found.decisions.size() ? std::optional(std::move(found)) : std::nullopt;
}

}  // namespace heartless::api::analysis

namespace heartless::api {

Review review(const State& deal, const ReviewOptions& options) {
    const MatchHistory history =
        options.earlier ? history_of(deal.rules().core(), *options.earlier) : MatchHistory();
    return analysis::review_after(history, deal, options);
}

Review review(const View& view, const ReviewOptions& options) {
    analysis::check(options, view.rules().players());
    if (!options.totals.empty() || options.earlier)
        throw InvalidQuestion("a view has its own totals and earlier deals: give them with it");
    if (!options.seats.empty() && options.seats != Side{view.seat()})
        throw InvalidQuestion("a view tells only of its own seat's decisions");
    if (view.core().knowledge().memory)
        throw InvalidQuestion("a position from memory has no order of play to review");
    const State example = view.example();
    Review found{.state = example,
                 .decisions = analysis::decisions_of(example, {view.seat()}),
                 .totals = view.totals(),
                 .deals_left = view.deals_left(),
                 .view = view};
    analysis::fill_in(found, {}, options);
    return found;
}

}  // namespace heartless::api
