// The calls that ask the solver or the bot.
#include <algorithm>
#include <chrono>
#include <cmath>

#include "analysis/agenda.hpp"
#include "analysis/review.hpp"
#include "analysis/simulation_report.hpp"
#include "calls/calls.hpp"
#include "calls/kept_solvers.hpp"
#include "calls/strict_record.hpp"
#include "game/api.hpp"
#include "game/titles.hpp"
#include "game/totals.hpp"
#include "heartless/reports.hpp"
#include "heartless/simulation.hpp"
#include "solver/questions.hpp"

namespace heartless::api::calls {
namespace {

constexpr int usual_simulation_seconds = 30;

// Putting a review into words takes longer than most of its steps.
constexpr std::chrono::seconds time_between_reviews{1};

// That of the request, or else the record's, or else that of the seat to play.
Side side_asked(const Request& request, const State& state) {
    Side named = read_asked_side(request.seats("side"), state.rules().players());
    if (named.empty()) named = state.side();
    if (named.empty() && state.is_over()) {
        throw InvalidQuestion("the deal is over, so name a side", "deal-over");
    }
    const heartless::State& core = state.core();
    return seats_listed(problem_of(core.rules(), core.phase(), core.position(), named).side);
}

Value bounds_of(const Solution& found) {
    return Value::Object{{"value", found.value()}, {"low", found.low}, {"high", found.high}};
}

Value solved(const Side& side, const std::map<Move, Solution>& moves, const Solution& whole) {
    Value::Object by_card;
    for (const auto& [card, found] : moves) by_card.push_back({name_of(card), bounds_of(found)});
    const std::optional<Move> best = whole.best();
    Value reply = bounds_of(whole);
    reply.set("side", side).set("moves", std::move(by_card));
    reply.set("best", best ? name_of(*best) : Value()).set("line", names_in_order(whole.line));
    return reply.set("nodes", whole.nodes);
}

bool wants_page(const Value& form) {
    if (form.is_null() || form == Value("decisions")) return false;
    if (form == Value("page")) return true;
    throw BadParameter("form must be decisions or page, not " + shown(form));
}

}  // namespace

Value solve_deal(const Request& request) {
    const State state = request.deal();
    const Side side = side_asked(request, state);
    const bool is_sides_turn = std::ranges::count(side, state.turn().value_or(no_seat)) != 0;
    Limits limits = request.limits(request.time_limit(SummaryOptions().time_limit));
    const std::shared_ptr<Solver> solver =
        request.solvers.borrow(side, state.rules().players(), request.options);
    const analysis::Deadline deadline(limits.seconds.value_or(0));
    if (state.is_over() || !request.flag("each_card", true)) {
        if (request.is_followed()) {
            limits.progress = [&](int low, int high) {
                request.listener.progress(solved(side, {}, {low, high, {}, 0}));
            };
        }
        return solved(side, {}, solver->solve(state, side, limits));
    }

    std::map<Move, Solution> so_far;
    const std::size_t legal = state.legal_moves().size();
    if (request.is_followed()) {
        limits.move_progress = [&](int card, int low, int high) {
            so_far[static_cast<Move>(card)] = {low, high, {}, 0};
            if (so_far.size() < legal) return;
            request.listener.progress(solved(side, so_far, best_of(so_far, is_sides_turn)));
        };
    }
    const std::map<Move, Solution> moves = solver->solve_moves(state, side, limits);
    const Solution best = best_of(moves, is_sides_turn);
    return solved(side, moves,
                  with_natural_line(*solver, state, side, best, request.limits(deadline.left())));
}

Value solve_for_each_seat(const Request& request) {
    const State state = request.deal();
    const analysis::Deadline deadline(request.time_limit(SummaryOptions().time_limit).value_or(0));
    const Solver solver(request.options.search_mb);
    const SelfishScores scores = solver.solve_selfish(state, request.limits(deadline.left()));
    Value::Object moves;
    for (const auto& [card, after] :
         solver.solve_selfish_moves(state, request.limits(deadline.left())))
        moves.push_back({name_of(card), after});
    return Value::Object{{"scores", scores}, {"moves", std::move(moves)}};
}

Value forecast_deal(const Request& request) {
    return to_value(forecast(request.deal(), request.samples(usual_forecast_samples),
                             request.seed().value_or(0), request.limits()));
}

Value summarize_deal(const Request& request) {
    const State state = request.deal();
    SummaryOptions options{.side = read_asked_side(request.seats("side"), state.rules().players()),
                           .threads = request.options.threads,
                           .memory_mb = request.options.search_mb,
                           .interrupted = request.listener.interrupted};
    options.time_limit = request.time_limit(options.time_limit);
    if (request.is_followed()) {
        options.progress = [&](const std::string& /*doing*/, const Summary& so_far) {
            request.listener.progress(to_value(so_far));
        };
    }
    return to_value(summarize(state, options));
}

Value review_deal(const Request& request) {
    std::optional<View> view;
    if (is_view(request["record"])) view = request.view();
    const State deal = view ? view->example() : request.deal();
    check_not_being_played(request["record"], deal);
    ReviewOptions options{.seats = read_asked_seats(request.seats("seats"), deal.rules().players()),
                          .totals = read_totals(request["totals"], deal.rules().players()),
                          .seed = request.seed().value_or(0),
                          .threads = request.options.threads,
                          .memory_mb = request.options.search_mb,
                          .interrupted = request.listener.interrupted};
    options.time_limit = request.time_limit(options.time_limit);
    options.samples = request.samples(options.samples);

    const auto reply = [is_page = wants_page(request["form"])](const Review& found) {
        return is_page ? review_page({found}).as<Value::List>()->front() : to_value(found);
    };
    using Clock = std::chrono::steady_clock;
    Clock::time_point due;
    options.progress = [&](const std::string& /*doing*/, const Review* so_far) {
        if (!request.is_followed() || so_far == nullptr || Clock::now() < due) return;
        request.listener.progress(reply(*so_far));
        due = Clock::now() + time_between_reviews;
    };
    if (view) return reply(review(*view, options));
    return reply(analysis::review_after(request.history(deal.rules()), deal, options));
}

Value advise_seat(const Request& request) {
    const View view = request.view().suspecting(request["given"]);
    const Budget budget{.samples = request.samples(usual_advice_samples)};
    const Bot bot(Level::normal, request.seed().value_or(0), budget);
    return advice_reply(view, bot.advise(view, {}, request.limits()));
}

Value judge_move(const Request& request) {
    return to_value(judge(request.view(), request.cards(), request.samples(usual_review_samples),
                          request.seed().value_or(0), request.limits()));
}

Value tell_beliefs(const Request& request) {
    const View view = request.view().suspecting(request["given"]);
    const auto holders = Bot(Level::normal, request.seed().value_or(0)).beliefs(view);
    Value::Object by_card;
    for (const Move card : as_held(view.rules(), view.unseen())) {
        Value::List chances;
        for (const auto& held : holders) chances.emplace_back(std::rint(held[card] * 1000) / 1000);
        by_card.push_back({name_of(card), std::move(chances)});
    }
    return Value::Object{{"beliefs", std::move(by_card)}};
}

Value choose_move(const Request& request) {
    const Bot bot(request.level(Level::normal), request.seed().value_or(0));
    View view = request.view();
    const std::optional<OwedPass> owed = view.owed_pass();
    Cards moves{bot.choose(view, request.limits())};
    while (owed && moves.size() < owed->receivers.size()) {
        view = view.after({moves.back()});
        moves.push_back(bot.choose(view, request.limits()));
    }
    return Value::Object{{"move", name_of(moves.front())}, {"moves", names_in_order(moves)}};
}

Value simulate_choices(const Request& request) {
    const std::uint64_t seed = request.seed().value_or(request.seed_or_random() % large_number);
    const Simulation simulation = Simulation::read(request.conditions(), request.parameters, seed);
    SimulationRun how{.threads = request.options.threads,
                      .memory_mb = request.options.search_mb,
                      .limits = request.limits(request.time_limit(usual_simulation_seconds))};
    if (!request["deals"].is_null())
        how.deals = read_number<BadParameter>(request["deals"], "deals", 2);
    const auto reply = [&](const SimulationResult& found, bool has_ended) {
        Value results = simulation.to_value(found).set("seed", std::to_string(seed));
        const bool is_complete = found.deals == how.deals;
        if (has_ended) results.set("is_complete", is_complete);  // The report then says so.
        const Value page = Value::Object{{"report", analysis::simulation_report(results)},
                                         {"picture", analysis::simulation_picture(results)}};
        return results.set("is_complete", is_complete).set("page", page);
    };
    if (request.is_followed()) {
        how.progress = [&](const SimulationResult& so_far) {
            if (!so_far.choices.empty()) request.listener.progress(reply(so_far, false));
        };
    }
    return reply(simulation.run(how), true);
}

}  // namespace heartless::api::calls
