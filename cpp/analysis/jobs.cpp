#include "analysis/jobs.hpp"

#include <algorithm>

#include "bot/levels.hpp"
#include "game/api.hpp"
#include "game/fields.hpp"
#include "solver/questions.hpp"

namespace heartless::study {
namespace {

enum class Job : std::uint8_t { value, moves, slams, avoid, play, selfish };  // As in `job_names`.

Job read_job(const Value& name) {
    if (const auto place = place_of(name, job_names)) return static_cast<Job>(*place);
    throw InvalidQuestion(words("there is no job ", shown(name), ": ", hint(name, job_names)));
}

// `side` lists seats, or is their letters.
api::Side sorted_side(const Value& side, int players) {
    Value::List letters;
    if (const auto* text = side.as<std::string>()) {
        for (const char letter : *text) letters.emplace_back(std::string(1, letter));
    }
    try {
        api::Side seats = read_side(letters.empty() ? side : Value(letters), players, "side");
        std::ranges::sort(seats);
        return seats;
    } catch (const InvalidDeal& error) {
        throw InvalidQuestion(error.what());
    }
}

Value side_to_keep(const Value& side) {
    if (side.is_null()) return side;
    if (succeeds([&] { sorted_side(side, max_players); })) return sorted_side(side, max_players);
    std::string letters;
    for (const Seat seat : sorted_side(side, 4)) letters += seat_name(seat, 4).front();
    return letters;
}

api::Side usual_side(Job job, const api::State& state) {
    if (job == Job::slams) return api::seats_listed(all_seats(state.rules().players()));
    if (!state.side().empty()) return state.side();
    const std::optional<Seat> turn = state.turn();
    if (!turn) {
        throw InvalidQuestion("the deal is over, so no seat is to play: name a side", "deal-over");
    }
    return job == Job::avoid ? api::Side{*turn} : state.rules().side_of(*turn);
}

api::Side side_asked_of(Job job, const Value& named, const api::State& state) {
    const Rules& rules = state.rules().core();
    api::Side side = named.is_null() ? usual_side(job, state) : sorted_side(named, rules.players);
    if (job == Job::slams) return side;  // Each seat is asked about in turn.
    if (job == Job::avoid && side.size() > 1 && rules.partners != Partners::pooled) {
        throw InvalidQuestion("the job avoid is for one seat, not a partnership");
    }
    return api::seats_listed(checked_side(rules, api::seats_of(side)));
}

Value bounds_columns(int low, int high) {
    return Value::Object{
        {"value", low == high ? Value(low) : Value()}, {"low", low}, {"high", high}};
}

Value row_between(int low, int high) {
    return bounds_columns(low, high).set("timed_out", low < high);
}

Value solution_row(const api::Solution& found) {
    return row_between(found.low, found.high).set("nodes", found.nodes);
}

Value yes_or_no_row(std::optional<bool> is_so) {
    return row_between(is_so == true ? 1 : 0, is_so == false ? 0 : 1);
}

Value moves_row(const api::State& state, const api::Side& side, api::Solver& solver,
                const Limits& limits) {
    const std::optional<Seat> turn = state.turn();
    if (!turn) return solution_row(solver.value(state, side, limits)).set("moves", Value::List());
    const auto moves = solver.solve_moves(state, side, limits);
    Value::List cards;
    bool timed_out = false;
    for (const auto& [card, found] : moves) {
        cards.push_back(bounds_columns(found.low, found.high).set("card", api::name_of(card)));
        timed_out = timed_out || !found.value();
    }
    return solution_row(api::best_of(moves, std::ranges::count(side, *turn) != 0))
        .set("moves", std::move(cards))
        .set("timed_out", timed_out);
}

// Each seat has the time that those before it have left.
Value slams_row(const api::State& state, const api::Side& seats, api::Solver& solver,
                const Limits& limits) {
    Watch watch(limits);
    std::vector<std::optional<bool>> slams;
    for (const Seat seat : seats)
        slams.push_back(solver.can_slam(state, seat, watch.what_is_left()));
    const auto has = [&](std::optional<bool> found) {
        return std::ranges::count(slams, found) != 0;
    };
    const bool timed_out = has(std::nullopt);
    const bool is_on = has(true);
    return yes_or_no_row(timed_out && !is_on ? std::nullopt : std::optional(is_on))
        .set("slams", slams)
        .set("timed_out", timed_out);
}

Value selfish_row(const api::State& state, const api::Side& side, api::Solver& solver,
                  const Limits& limits) {
    const api::SelfishScores scores = solver.solve_selfish(state, limits);
    if (!scores) {
        const auto [least, most] = state.rules().score_bounds(side);
        return row_between(least, most).set("timed_out", true);
    }
    const int score = state.rules().side_score(*scores, side);
    return row_between(score, score).set("scores", *scores);
}

Value play_row(api::State state, const api::Side& side, const api::Bot& bot, const Limits& limits) {
    const Limits untimed(std::nullopt, limits.interrupted);
    Watch watch(untimed);
    while (!state.is_over()) {
        if (watch.look()) return Value::Object{{"timed_out", true}};
        state.push(bot.choose(api::View(state), untimed));
    }
    const int score = state.rules().side_score(state.scores(), side);
    return row_between(score, score).set("scores", state.scores()).set("played", state.to_record());
}

}  // namespace

Value read_question(const Request& request) {
    const Job job = read_job(request.job);
    const auto refuse = [](std::string_view argument, std::string_view jobs) {
        throw InvalidQuestion(words(argument, " can only go with the ", jobs));
    };
    Value question = Value::Object{{"job", job_names.at(static_cast<std::size_t>(job))}};
    if (job == Job::play) {
        if (request.has_time_limit) refuse("time_limit", "jobs that solve");
        const Value& level = request.level;
        question.set("level",
                     name_of(level.is_null() ? api::Level::normal : bot::read_level(level)));
    } else if (!request.level.is_null()) {
        refuse("level", "job play");
    }
    if (job != Job::avoid && request.has_cards) refuse("cards", "job avoid");
    return question.set("side", side_to_keep(request.side));
}

Value answer(const Value& question, const api::State& state, std::uint64_t seed,
             api::Solver& solver, const Limits& limits) {
    const Job job = read_job(question["job"]);
    const api::Side side = side_asked_of(job, question["side"], state);
    Value row;
    switch (job) {
        case Job::value: row = solution_row(solver.value(state, side, limits)); break;
        case Job::moves: row = moves_row(state, side, solver, limits); break;
        case Job::slams: row = slams_row(state, side, solver, limits); break;
        case Job::selfish: row = selfish_row(state, side, solver, limits); break;
        case Job::avoid:
            row = yes_or_no_row(
                solver.can_avoid(state, side.front(), read_cards(question["cards"]), limits));
            break;
        case Job::play:
            row = play_row(state, side, api::Bot(bot::read_level(question["level"]), seed), limits);
            break;
    }
    return row.set("side", side);
}

}  // namespace heartless::study
