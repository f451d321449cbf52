// The calls that play a match, which comes and goes as its records.
#include "calls/calls.hpp"
#include "calls/match_step.hpp"
#include "game/match_parts.hpp"
#include "game/titles.hpp"
#include "heartless/claims.hpp"

namespace heartless::api::calls {
namespace {

solo::SoloMatch saved_match(const Request& request) {
    const auto* records = request["records"].as<Value::List>();
    if (records == nullptr) {
        throw InvalidDeal("a match is a list of records, not " + shown(request["records"]));
    }
    const Match match = Match::from_records(*records, claim);
    return {match, solo::notes_in(State::from_record(records->back(), claim))};
}

MatchStep resumed(const Request& request) {
    MatchStep step(saved_match(request), request.limits());
    if (!request["turn"].is_null() && request["turn"] != Value(step.turn())) {
        throw Error("the match has moved on since, perhaps in another window", "match-moved-on");
    }
    return step;
}

}  // namespace

Value begin_match(const Request& request) {
    const Rules rules = request.rules();
    const solo::Notes notes{request.seat(rules).value_or(usual_seat(rules)),
                            request.level(solo::usual_level)};
    return MatchStep({Match(rules, request.seed_or_random()), notes}, request.limits()).reply();
}

Value resume_match(const Request& request) { return resumed(request).reply(); }

Value move_in_match(const Request& request) {
    const Cards moves = at<IllegalMove>("cards", [&] { return read_cards(request["cards"]); });
    MatchStep step = resumed(request);
    step.move(moves);
    return step.reply();
}

Value claim_in_match(const Request& request) {
    MatchStep step = resumed(request);
    step.claim();
    return step.reply();
}

Value undo_in_match(const Request& request) {
    MatchStep step = resumed(request);
    step.undo();
    return step.reply();
}

Value choose_slam(const Request& request) {
    const std::optional<Slam> choice = read_slam_choice(request["choice"]);
    if (!choice) throw not_a_slam_choice(request["choice"]);
    MatchStep step = resumed(request);
    step.choose_slam(*choice);
    return step.reply();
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
    Value record = saved.records()[place];
    record.erase("match").erase("scores");  // The seed would give away the deals to come.
    const MatchHistory history = history_of(match.rules().core(), {match.deals().data(), place});
    return Value::Object{{"record", record},
                         {"totals", match.standings()[place].totals},
                         {"history", write_history(history)}};
}

}  // namespace heartless::api::calls
