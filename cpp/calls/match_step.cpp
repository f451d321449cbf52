#include "calls/match_step.hpp"

#include <algorithm>

#include "calls/request.hpp"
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

MatchStep::MatchStep(Match match, const solo::Notes& notes, Limits limits)
    : match_(std::move(match)),
      notes_(notes),
      opponent_(notes.level, match_.seed()),
      limits_(std::move(limits)) {
    if (solo::is_within_pass(match_.state(), notes_.seat)) take_back();
    play_on();
}

void MatchStep::move(const std::vector<Move>& moves) {
    check_turn();
    if (const int owed = solo::moves_owed(match_.state(), notes_.seat); std::ssize(moves) != owed) {
        throw IllegalMove("name " + counted(owed, "card"), "wrong-pass-size");
    }
    solo::check_moves(match_.state(), notes_.seat, moves);
    push(moves);
}

void MatchStep::claim() {
    check_turn();
    const Cards rest = solo::claimed_rest(match_.state(), notes_.seat, limits_);
    check_not_stopped();
    push(rest);
    // The cards of a claim are a formality, and would take long to watch.
    const auto is_end = [](const Value& picture) { return picture["phase"] == Value("over"); };
    pictures_.erase(pictures_.begin(), std::ranges::find_if(pictures_, is_end));
}

void MatchStep::undo() {
    check_turn();
    take_back();
}

void MatchStep::choose_slam(Slam choice) {
    if (!has_slam_to_choose()) {
        throw IllegalMove("you have no slam to choose for", "no-slam-to-choose");
    }
    score(choice);
    play_on();
}

std::string MatchStep::turn() const {
    const Value view = match_.view(notes_.seat).to_record();
    return fingerprint(json_text(Value::List{match_.deals().size(), notes_.undos, view}));
}

Value MatchStep::reply() {
    if (pictures_.empty()) see_this_deal();
    const State& state = match_.state();
    const View view = match_.view(notes_.seat);
    const std::vector<Move> legal = view.legal_moves();
    const Value page =
        Value::Object{{"table", table_of(state).set("seats", seats()).set("bottom", notes_.seat)},
                      {"pictures", pictures_},
                      {"prompt", prompt()},
                      {"can_undo", !state.is_over() && solo::moves_to_undo(state, notes_.seat) > 0},
                      {"sheet", as_pairs(solo::score_rows(match_))},
                      {"sums", as_pairs(solo::sum_rows(match_))}};
    return standing_of(match_, notes_)
        .set("turn", turn())
        .set("view", view.to_record())
        .set("moves", names_in_order(legal))
        .set("moves_owed", legal.empty() ? 0 : solo::moves_owed(state, notes_.seat))
        .set("slam_choices", by_name(solo::slam_choices(match_, notes_.seat)))
        .set("scores", match_.scores())
        .set("winners", match_.winners())
        .set("page", page)
        .set("records", solo::records(match_, notes_.seat, name_of(notes_.level), notes_.undos));
}

bool MatchStep::has_slam_to_choose() const {
    return !solo::slam_choices(match_, notes_.seat).empty();
}

void MatchStep::check_turn() const {
    if (match_.is_over()) throw IllegalMove("the match is over", "match-over");
    if (match_.state().is_over()) {
        throw IllegalMove("the deal is over: choose how to score it", "deal-over");
    }
}

// A bot that is cut short moves by fewer samples than its level has, and that must not be saved.
void MatchStep::check_not_stopped() const {
    if (limits_.interrupted && limits_.interrupted())
        throw Error("the call was stopped", "stopped");
}

void MatchStep::take_back() {
    solo::undo(match_.state(), notes_.seat);
    ++notes_.undos;
    pictures_.clear();
}

void MatchStep::push(const std::vector<Move>& moves) {
    pictures_.clear();
    for (const Move each : moves) make(each);
    play_on();
}

void MatchStep::play_on() {
    while (!match_.is_over() && match_.state().turn() != notes_.seat && !has_slam_to_choose()) {
        if (!match_.state().is_over()) {
            make(opponent_.choose(match_.view(), limits_));
            check_not_stopped();
        } else if (match_.slam_chooser()) {
            score(opponent_.choose_slam(match_));
        } else {
            score(std::nullopt);
        }
    }
}

void MatchStep::make(Move move) {
    match_.state().push(move);
    // A deal that is about to be scored is seen once it has been.
    if (!match_.state().is_over() || has_slam_to_choose()) see_this_deal();
}

void MatchStep::score(std::optional<Slam> slam) {
    match_.score_deal(slam);
    see(match_.deals().back(), match_.deals().size());
    if (!match_.is_over()) see_this_deal();
}

void MatchStep::see_this_deal() {
    see(match_.state(), match_.deals().size() + (match_.is_over() ? 0 : 1));
}

void MatchStep::see(const State& state, std::size_t number) {
    const Value deal = number;
    if (state.phase() == Phase::passing) {  // Only the person's own turn is shown, and only once.
        if (state.turn() != notes_.seat) return;
        std::erase_if(pictures_, [&](const Value& picture) { return picture["deal"] == deal; });
    }
    pictures_.push_back(picture_of(state, notes_.seat).set("deal", deal));
}

Value MatchStep::seats() const {
    const Rules& rules = match_.rules();
    Texts names(rules.players());
    for (const Seat seat : rules.side_of(notes_.seat)) names[seat] = "Partner";
    names[notes_.seat] = "You";
    Value::List all;
    for (Seat seat = 0; seat < rules.players(); ++seat) {
        all.emplace_back(Value::Object{{"title", seat_title(rules, seat)}, {"name", names[seat]}});
    }
    return all;
}

std::string MatchStep::prompt() const {
    if (match_.is_over()) {
        Texts winners;
        for (const Seat seat : match_.winners()) {
            winners.push_back(seat == notes_.seat ? "you" : seat_title(match_.rules(), seat));
        }
        return "The match is won by " + (winners.empty() ? "nobody" : with_and(winners));
    }
    const State& state = match_.state();
    if (state.phase() == Phase::passing) return solo::pass_in_words(state, notes_.seat);
    if (state.phase() == Phase::bidding) return "Will you bid capot, to take every trick?";
    if (state.is_over()) return "You have shot the moon! Who pays?";
    return state.trick().empty() ? "Your lead" : "Your turn";
}

Value standing_of(const Match& match, const solo::Notes& notes) {
    return Value::Object{{"title", title(match.rules())},
                         {"seat", notes.seat},
                         {"level", name_of(notes.level)},
                         {"totals", match.totals()},
                         {"is_over", match.is_over()}};
}

}  // namespace heartless::api::calls
