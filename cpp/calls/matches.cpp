// The calls that play a match, which comes and goes as its records.
#include "calls/calls.hpp"
#include "calls/match_step.hpp"
#include "calls/strict_record.hpp"
#include "game/labels.hpp"
#include "game/match_parts.hpp"
#include "game/titles.hpp"
#include "heartless/claims.hpp"
#include "heartless/reports.hpp"

namespace heartless::api::calls {
namespace {

solo::SoloMatch saved_match(const Value& saved) {
    const auto* given = saved.as<Value::List>();
    if (given == nullptr) throw InvalidDeal("a match is a list of records, not " + shown(saved));
    Value::List records;
    for (const Value& record : *given) {
        const std::string place = words("deal ", static_cast<int>(records.size()) + 1);
        records.push_back(at(place, [&] { return strict_record(record); }));
    }
    const Match match = Match::from_records(records, claim);
    return {match, solo::notes_in(State::from_record(records.back(), claim))};
}

// A Match keeps no labels, so they come from the request.
Value::List labelled_records(const solo::SoloMatch& solo, const Request& request) {
    Value::List records = solo.records();
    const Value::List& given = *request["records"].as<Value::List>();
    for (std::size_t deal = 0; deal < std::min(records.size(), given.size()); ++deal)
        records[deal] = with_labels_of(given[deal], records[deal]);
    return records;
}

template <typename Act>
Value reply_after(const Request& request, const Act& act) {
    MatchStep step(saved_match(request["records"]), request.limits());
    if (!request["turn"].is_null() && request["turn"] != Value(step.turn())) {
        throw Error("the match has moved on since, perhaps in another window", "match-moved-on");
    }
    std::invoke(act, step);
    return step.reply().set("records", labelled_records(step.solo(), request));
}

}  // namespace

Value begin_match(const Request& request) {
    MatchStart start;
    if (!request["record"].is_null()) {
        if (!request["game"].is_null() || !request["options"].is_null())
            throw BadParameter("a record has its own game and options");
        start.position = request.deal();
        check_not_being_played(request["record"], *start.position);
    }
    const Rules rules = start.position ? start.position->rules() : request.rules();
    const Seat usual = start.position ? start.position->turn().value_or(0) : usual_seat(rules);
    solo::SoloMatch solo(Match(rules, request.seed_or_random(), start),
                         {request.seat(rules).value_or(usual), request.level(solo::usual_level)});
    if (start.position) solo.note_starting_position();
    MatchStep step(solo, request.limits());
    return step.reply().set("records", step.solo().records());
}

Value resume_match(const Request& request) {
    return reply_after(request, [](MatchStep& /*step*/) {});
}

Value move_in_match(const Request& request) {
    const Cards moves = request.cards();
    const bool has_tutor = request.flag("tutor", false);
    Value warning;
    Value reply = reply_after(request, [&](MatchStep& step) {
        if (has_tutor) warning = step.warning(moves);
        if (warning.is_null()) step.move(moves);
    });
    return warning.is_null() ? reply : reply.set("warning", warning);
}

Value finish_in_match(const Request& request) { return reply_after(request, &MatchStep::finish); }

Value hint_in_match(const Request& request) {
    Value advice;
    Value reply = reply_after(request, [&](MatchStep& step) { advice = step.hint(); });
    return reply.set("advice", advice);
}

Value claim_in_match(const Request& request) { return reply_after(request, &MatchStep::claim); }

Value undo_in_match(const Request& request) { return reply_after(request, &MatchStep::undo); }

Value choose_slam(const Request& request) {
    const std::optional<Slam> choice = read_slam_choice(request["choice"]);
    if (!choice) throw not_a_slam_choice(request["choice"]);
    return reply_after(request, [slam = *choice](MatchStep& step) { step.choose_slam(slam); });
}

Value tell_standing(const Request& request) { return standing_of(saved_match(request["records"])); }

Value show_finished_deal(const Request& request) {
    const solo::SoloMatch saved = saved_match(request["records"]);
    const Match& match = saved.match();
    const auto* number = request["number"].as<std::int64_t>();
    if (number == nullptr || *number < 1 || *number > std::ssize(match.deals())) {
        throw Error(words("there is no finished deal ", shown(request["number"]), " in this match"),
                    "not-found");
    }
    const auto place = static_cast<std::size_t>(*number - 1);
    Value record = labelled_records(saved, request)[place];
    record.erase("match").erase("scores");  // The seed would give away the deals to come.
    const MatchHistory history = history_of(match.rules().core(), {match.deals().data(), place});
    return Value::Object{{"record", record},
                         {"totals", match.standings()[place].totals},
                         {"history", write_history(history)}};
}

Value tell_progress(const Request& request) {
    const auto* given = request["matches"].as<Value::List>();
    if (given == nullptr) throw BadParameter("matches must be a list, with the records of each");
    std::vector<Match> matches;
    matches.reserve(given->size());
    for (const Value& records : *given) {
        check_not_stopped(request.limits());
        const std::string place = words("match ", static_cast<int>(matches.size()) + 1);
        matches.push_back(at(place, [&] { return saved_match(records).match(); }));
    }
    const auto reply = [](const Progress& found) {
        return to_value(found).set("page", Value::Object{{"report", progress_report(found)},
                                                         {"picture", progress_picture(found)}});
    };
    ProgressOptions options{
        .seat = matches.empty() ? std::nullopt : request.seat(matches[0].rules()),
        .samples = request.samples(usual_review_samples),
        .seed = request.seed().value_or(0),
        .threads = request.options.threads,
        .limits = request.limits(request.time_limit(most_call_seconds))};
    if (request.is_followed())
        options.progress = [&](const Progress& so_far) {
            request.listener.progress(reply(so_far));
        };
    return reply(progress(matches, options));
}

}  // namespace heartless::api::calls
