#include "bot/solo.hpp"

#include <algorithm>

#include "game/api.hpp"
#include "game/fields.hpp"
#include "game/text.hpp"
#include "game/titles.hpp"
#include "heartless/claims.hpp"

namespace heartless::solo {
namespace {

bool has_any_point(const std::vector<int>& row) {
    return std::ranges::any_of(row, [](int points) { return points != 0; });
}

std::vector<api::PassedCards> passes_from(const api::State& state, Seat seat) {
    std::vector<api::PassedCards> passes = state.passes();
    std::erase_if(passes, [&](const api::PassedCards& pass) { return pass.giver != seat; });
    return passes;
}

}  // namespace

Notes notes_in(const api::State& last) {
    Notes notes{last.side().empty() ? usual_seat(last.rules()) : last.side().front()};
    if (const auto place = place_of(last.meta()["level"], api::level_names())) {
        notes.level = api::level_named(api::level_names()[*place]);
    }
    if (const auto* undos = last.meta()["undos"].as<std::int64_t>()) {
        notes.undos = static_cast<int>(std::clamp<std::int64_t>(*undos, 0, large_number));
    }
    return notes;
}

std::vector<ScoreRow> score_rows(const api::Match& match) {
    const std::vector<api::MatchStanding>& standings = match.standings();
    std::vector<ScoreRow> rows;
    if (has_any_point(standings[0].totals)) rows.emplace_back("Start", standings[0].totals);
    for (std::size_t deal = 0; deal < match.deals().size(); ++deal) {
        const std::vector<int> scores = match.deals()[deal].scores();
        std::vector<int> resets = standings[deal + 1].totals;
        for (std::size_t seat = 0; seat < resets.size(); ++seat) {
            resets[seat] -= standings[deal].totals[seat] + scores[seat];
        }
        rows.emplace_back(std::to_string(deal + 1), scores);
        if (has_any_point(resets)) rows.emplace_back("Reset", resets);
    }
    return rows;
}

std::vector<ScoreRow> sum_rows(const api::Match& match) {
    const api::Rules& rules = match.rules();
    const std::vector<int> totals = match.totals();
    if (rules.core().partners != Partners::separate) return {{"Total", totals}};
    std::vector<int> pairs(totals.size());
    for (Seat seat = 0; seat < rules.players(); ++seat) {
        pairs[seat] = rules.side_score(totals, rules.side_of(seat));
    }
    return {{"Total", totals}, {"Pair", pairs}};
}

SoloMatch::SoloMatch(api::Match match, const Notes& notes)
    : match_(std::move(match)), notes_(notes) {
    check_seat(seat(), rules().players(), "seat");
}

bool SoloMatch::is_bots_turn() const {
    return !match_.is_over() && state().turn() != seat() && !has_slam_to_choose();
}

Move SoloMatch::bots_move(const Limits& limits) const {
    return opponent().choose(match_.view(), limits);
}

std::optional<Slam> SoloMatch::bots_slam_choice() const {
    if (!match_.slam_chooser()) return std::nullopt;
    return opponent().choose_slam(match_);
}

int SoloMatch::moves_owed() const {
    if (state().phase() != api::Phase::passing) return 1;
    int owed = 0;
    for (const api::PassedCards& pass : passes_from(state(), seat())) owed += pass.size;
    return owed;
}

void SoloMatch::check_moves(const std::vector<Move>& moves) const {
    const Moves held = api::moves_of(state().hand(seat()));
    api::State trial = state();
    for (auto move = moves.begin(); move != moves.end(); ++move) {
        // The engine's own reason could tell where a card is, such as in another seat's pass.
        if (!is_bid(*move) && !contains(held, *move)) {
            throw IllegalMove("you do not hold " + move_name(*move), "not-in-hand");
        }
        if (std::find(moves.begin(), move, *move) != move) {
            throw IllegalMove(move_name(*move) + " is named twice", "already-passed");
        }
        trial.push(*move);
    }
}

api::Cards SoloMatch::claimed_rest(const Limits& limits) const {
    if (state().phase() == api::Phase::play && !can_claim(api::View(state(), seat()), limits)) {
        if (limits.interrupted && limits.interrupted()) return {};
        throw BadClaim(
            "your claim is refused: the cards that you have seen do not prove that you take the "
            "rest, or that nothing is at stake",
            {});
    }
    api::State finished = state();
    claim_within(finished, seat(), limits);
    const api::Cards plays = finished.plays();
    return {plays.begin() + std::ssize(state().plays()), plays.end()};
}

bool SoloMatch::has_nothing_at_stake(const Limits& limits) const {
    return state().hand(seat()).size() > 1 && is_decided(view(), limits);
}

int SoloMatch::moves_to_undo() const {
    State before = state().core();
    int to_undo = 0;
    for (int depth = 1; !before.moves().empty(); ++depth) {
        before.pop();
        if (before.turn() != seat() || count(before.legal_moves()) < 2) continue;
        to_undo = depth;
        if (before.phase() != Phase::passing) break;
    }
    return to_undo;
}

void SoloMatch::undo() {
    const int depth = moves_to_undo();
    if (depth == 0) throw IllegalMove("you have made no move in this deal", "no-move-to-undo");
    for (int undone = 0; undone < depth; ++undone) match_.state().pop();
    ++notes_.undos;
}

void SoloMatch::drop_unfinished_pass() {
    if (std::ranges::count(state().waiting(), seat()) != 0 && moves_to_undo() > 0) undo();
}

std::vector<ScoreRow> SoloMatch::slam_choices() const {
    const auto chooser = match_.slam_chooser();
    if (!chooser || !has_seat(rules().core().pool_of(*chooser), seat())) return {};
    return {{"self", match_.standing_after(Slam::self).totals},
            {"others", match_.standing_after(Slam::others).totals}};
}

void SoloMatch::check_slam_to_choose() const {
    if (!has_slam_to_choose()) {
        throw IllegalMove("you have no slam to choose for", "no-slam-to-choose");
    }
}

std::string SoloMatch::called(Seat seat) const {
    return seat == notes_.seat ? "you" : seat_title(rules(), seat);
}

std::string SoloMatch::pass_in_words() const {
    Texts parts;
    for (const auto& [giver, receiver, cards, size] : passes_from(state(), seat())) {
        parts.push_back(words(counted(size, "card"), " to ", seat_title(rules(), receiver)));
    }
    return words("Pass ", joined(parts, ", then "));
}

std::string SoloMatch::result_in_words() const {
    Texts winners;
    for (const Seat winner : match_.winners()) winners.push_back(called(winner));
    return words("The match is won by ", winners.empty() ? "nobody" : with_and(winners));
}

Value::List SoloMatch::records() const {
    const Value side = api::Side{seat()};
    Value::List names(rules().players(), "Bot");
    names[seat()] = "You";
    Value::List all = match_.to_records();
    for (Value& record : all) {
        Value meta = record["meta"];
        if (!meta.is_null() && meta.as<Value::Object>() == nullptr) {
            meta = Value::Object{{"notes", meta}};
        }
        const bool has_changed_seats = record.has("side") && record["side"] != side;
        if (!meta.has("names") || has_changed_seats) meta.set("names", names);
        meta.set("level", name_of(notes_.level));
        if (notes_.undos != 0) meta.set("undos", notes_.undos);
        record.set("side", side).set("meta", meta);
    }
    return all;
}

}  // namespace heartless::solo
