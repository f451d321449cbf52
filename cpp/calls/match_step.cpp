#include "calls/match_step.hpp"

#include <algorithm>

#include "analysis/explanations.hpp"
#include "analysis/weighing.hpp"
#include "calls/request.hpp"
#include "calls/table_state.hpp"
#include "game/titles.hpp"
#include "game/words.hpp"
#include "heartless/reports.hpp"

namespace heartless::api::calls {
namespace {

// FNV-1a, as 16 hexadecimal digits.
std::string fingerprint(std::string_view text) {
    std::uint64_t hash = 0xCBF29CE484222325;
    for (const char byte : text) hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001B3;
    std::string digits;
    for (int shift = 60; shift >= 0; shift -= 4) digits += "0123456789abcdef"[(hash >> shift) % 16];
    return digits;
}

Value as_pairs(const std::vector<solo::ScoreRow>& rows) {
    Value::List pairs;
    for (const auto& [name, figures] : rows) pairs.emplace_back(Value::List{name, figures});
    return pairs;
}

Value by_name(const std::vector<solo::ScoreRow>& rows) {
    Value::Object members;
    for (const auto& [name, figures] : rows) members.push_back({name, figures});
    return members;
}

}  // namespace

MatchStep::MatchStep(solo::SoloMatch solo, Limits limits)
    : solo_(std::move(solo)), limits_(std::move(limits)) {
    solo_.drop_unfinished_pass();
    play_on();
}

void MatchStep::move(const std::vector<Move>& moves) {
    check_turn();
    solo_.check_moves(moves);
    push(moves);
}

Value MatchStep::hint() {
    check_turn();
    const View view = solo_.view();
    const Bot bot(Level::normal, 0, {.samples = usual_advice_samples});
    solo_.note_aid("hint");
    return solo_.with_names(advice_reply(view, bot.advise(view, {}, limits_)));
}

Value MatchStep::warning(const std::vector<Move>& moves) {
    check_turn();
    solo_.check_moves(moves);
    const std::optional<Decision> blunder = analysis::blunder_in(solo_.view(), moves, limits_);
    check_not_stopped(limits_);
    if (!blunder) return {};
    solo_.note_aid("tutor");
    const std::vector<Reason> reasons = blunder->reasons();
    return solo_.with_names(Value::Object{
        {"text", analysis::warning_against(*blunder)},
        {"reasons", to_value(reasons)},
        {"page", Value::Object{
                     {"reasons", analysis::reasons_page(solo_.rules(), solo_.seat(), reasons)}}}});
}

void MatchStep::claim() {
    check_turn();
    const Cards rest = solo_.claimed_rest(limits_);
    check_not_stopped(limits_);
    push(rest);
    skip_to_the_end();
}

void MatchStep::finish() {
    check_turn();
    solo_.note_aid("finish");
    pictures_.clear();
    while (!solo_.state().is_over()) {
        make(solo_.finishing_move(limits_));
        check_not_stopped(limits_);
    }
    play_on();
    skip_to_the_end();
}

// The person has no more to decide in the deal, and its cards would take long to watch.
void MatchStep::skip_to_the_end() {
    const auto is_end = [](const Value& picture) { return picture["phase"] == Value("over"); };
    pictures_.erase(pictures_.begin(), std::ranges::find_if(pictures_, is_end));
}

void MatchStep::undo() {
    check_turn();
    solo_.undo();
    pictures_.clear();
}

void MatchStep::choose_slam(Slam choice) {
    solo_.check_slam_to_choose();
    score(choice);
    play_on();
}

std::string MatchStep::turn() const {
    const Value view = solo_.view().to_record();
    return fingerprint(
        json_text(Value::List{solo_.match().deals().size(), solo_.notes().undos, view}));
}

Value MatchStep::reply() {
    if (pictures_.empty()) see_this_deal();
    const State& state = solo_.state();
    const View view = solo_.view();
    const std::vector<Move> legal = view.legal_moves();
    const Value page =
        Value::Object{{"table", table_of(state).set("seats", seats()).set("bottom", solo_.seat())},
                      {"pictures", pictures_},
                      {"prompt", prompt()},
                      {"can_undo", !state.is_over() && solo_.moves_to_undo() > 0},
                      {"sheet", as_pairs(solo::score_rows(solo_.match()))},
                      {"sums", as_pairs(solo::sum_rows(solo_.match()))}};
    return standing_of(solo_)
        .set("turn", turn())
        .set("view", view.to_record())
        .set("state", state_of(view))
        .set("moves", names_in_order(legal))
        .set("moves_owed", legal.empty() ? 0 : solo_.moves_owed())
        .set("slam_choices", by_name(solo_.slam_choices()))
        .set("scores", solo_.match().scores())
        .set("winners", solo_.match().winners())
        .set("page", page);
}

void MatchStep::check_turn() const {
    if (solo_.match().is_over()) throw IllegalMove("the match is over", "match-over");
    if (solo_.state().is_over()) {
        throw IllegalMove("the deal is over: choose how to score it", "deal-over");
    }
}

void MatchStep::push(const std::vector<Move>& moves) {
    pictures_.clear();
    for (const Move each : moves) make(each);
    play_on();
}

void MatchStep::play_on() {
    while (solo_.is_bots_turn()) {
        if (solo_.state().is_over()) {
            score(solo_.bots_slam_choice());
        } else {
            make(solo_.bots_move(limits_));
            check_not_stopped(limits_);
        }
    }
}

void MatchStep::make(Move move) {
    solo_.push(move);
    // A deal that is about to be scored is seen once it has been.
    if (!solo_.state().is_over() || solo_.has_slam_to_choose()) see_this_deal();
}

void MatchStep::score(std::optional<Slam> slam) {
    solo_.score_deal(slam);
    see(solo_.match().deals().back(), solo_.match().deals().size());
    if (!solo_.match().is_over()) see_this_deal();
}

void MatchStep::see_this_deal() {
    const Match& match = solo_.match();
    see(match.state(), match.deals().size() + (match.is_over() ? 0 : 1));
}

void MatchStep::see(const State& state, std::size_t number) {
    const Value deal = number;
    if (state.phase() == Phase::passing) {  // Only the person's own turn is shown, and only once.
        if (state.turn() != solo_.seat()) return;
        std::erase_if(pictures_, [&](const Value& picture) { return picture["deal"] == deal; });
    }
    pictures_.push_back(solo_.with_names(picture_of(state, solo_.seat())).set("deal", deal));
}

Value MatchStep::seats() const {
    const Rules& rules = solo_.rules();
    Value::List all;
    for (Seat seat = 0; seat < rules.players(); ++seat) {
        const std::string title =
            seat == solo_.seat() ? seat_title(rules, seat) : solo_.called(seat);
        const bool is_partner =
            seat != solo_.seat() && rules.side_of(seat) == rules.side_of(solo_.seat());
        const std::string name = words(is_partner ? "Partner " : "", solo_.name_of(seat));
        all.emplace_back(Value::Object{{"title", title}, {"name", name == title ? "" : name}});
    }
    return all;
}

std::string MatchStep::prompt() const {
    if (solo_.match().is_over()) return solo_.result_in_words();
    const State& state = solo_.state();
    if (state.phase() == Phase::passing) return solo_.pass_in_words();
    if (state.phase() == Phase::bidding) return "Will you bid capot, to take every trick?";
    if (state.is_over()) return "You have shot the moon! Who pays?";
    return state.trick().empty() ? "Your lead" : "Your turn";
}

Value standing_of(const solo::SoloMatch& solo) {
    return Value::Object{{"title", title(solo.rules())},
                         {"seat", solo.seat()},
                         {"level", name_of(solo.notes().level)},
                         {"totals", solo.match().totals()},
                         {"is_over", solo.match().is_over()}};
}

}  // namespace heartless::api::calls
