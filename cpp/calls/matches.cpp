// The calls that play a match, which comes and goes as its records.
#include "calls/calls.hpp"
#include "calls/match_step.hpp"
#include "calls/strict_record.hpp"
#include "game/labels.hpp"
#include "game/match_parts.hpp"
#include "game/titles.hpp"
#include "heartless/claims.hpp"

namespace heartless::api::calls {
namespace {

solo::SoloMatch saved_match(const Request& request) {
    const auto* given = request["records"].as<Value::List>();
    if (given == nullptr) {
        throw InvalidDeal("a match is a list of records, not " + shown(request["records"]));
    }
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
    MatchStep step(saved_match(request), request.limits());
    if (!request["turn"].is_null() && request["turn"] != Value(step.turn())) {
        throw Error("the match has moved on since, perhaps in another window", "match-moved-on");
    }
    std::invoke(act, step);
    return step.reply().set("records", labelled_records(step.solo(), request));
}

}  // namespace

Value begin_match(const Request& request) {
    const Rules rules = request.rules();
    const solo::Notes notes{request.seat(rules).value_or(usual_seat(rules)),
                            request.level(solo::usual_level)};
    MatchStep step({Match(rules, request.seed_or_random()), notes}, request.limits());
    return step.reply().set("records", step.solo().records());
}

Value resume_match(const Request& request) {
    return reply_after(request, [](MatchStep& /*step*/) {});
}

Value move_in_match(const Request& request) {
    const Cards moves = at<IllegalMove>("cards", [&] { return plain_cards(request["cards"]); });
    return reply_after(request, [&](MatchStep& step) { step.move(moves); });
}

Value claim_in_match(const Request& request) { return reply_after(request, &MatchStep::claim); }

Value undo_in_match(const Request& request) { return reply_after(request, &MatchStep::undo); }

Value choose_slam(const Request& request) {
    const std::optional<Slam> choice = read_slam_choice(request["choice"]);
    if (!choice) throw not_a_slam_choice(request["choice"]);
    return reply_after(request, [slam = *choice](MatchStep& step) { step.choose_slam(slam); });
}

Value tell_standing(const Request& request) { return standing_of(saved_match(request)); }

Value show_finished_deal(const Request& request) {
    const solo::SoloMatch saved = saved_match(request);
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

}  // namespace heartless::api::calls
