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

int moves_owed(const api::State& state, Seat seat) {
    if (state.phase() != api::Phase::passing) return 1;
    int owed = 0;
    for (const api::PassedCards& pass : passes_from(state, seat)) owed += pass.size;
    return owed;
}

std::string pass_in_words(const api::State& state, Seat seat) {
    Texts parts;
    for (const auto& [giver, receiver, cards, size] : passes_from(state, seat)) {
        parts.push_back(words(counted(size, "card"), " to ", seat_title(state.rules(), receiver)));
    }
    return "Pass " + joined(parts, ", then ");
}

bool is_within_pass(const api::State& state, Seat seat) {
    return std::ranges::count(state.waiting(), seat) != 0 && moves_to_undo(state, seat) > 0;
}

void check_moves(const api::State& state, Seat seat, const std::vector<Move>& moves) {
    const Moves held = api::moves_of(state.hand(seat));
    api::State trial = state;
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

api::Cards claimed_rest(const api::State& state, Seat seat, const Limits& limits) {
    if (state.phase() == api::Phase::play && !can_claim(api::View(state, seat), limits)) {
        if (limits.interrupted && limits.interrupted()) return {};
        throw BadClaim(
            "your claim is refused: the cards that you have seen do not prove that you take the "
            "rest, or that nothing is at stake",
            {});
    }
    api::State finished = state;
    claim_within(finished, seat, limits);
    const api::Cards plays = finished.plays();
    return {plays.begin() + std::ssize(state.plays()), plays.end()};
}

bool has_nothing_at_stake(const api::View& view, const Limits& limits) {
    return view.hand().size() > 1 && is_decided(view, limits);
}

int moves_to_undo(const api::State& state, Seat seat) {
    State before = state.core();
    int to_undo = 0;
    for (int depth = 1; !before.moves().empty(); ++depth) {
        before.pop();
        if (before.turn() != seat || count(before.legal_moves()) < 2) continue;
        to_undo = depth;
        if (before.phase() != Phase::passing) break;
    }
    return to_undo;
}

void undo(api::State& state, Seat seat) {
    const int depth = moves_to_undo(state, seat);
    if (depth == 0) throw IllegalMove("you have made no move in this deal", "no-move-to-undo");
    for (int undone = 0; undone < depth; ++undone) state.pop();
}

std::vector<ScoreRow> slam_choices(const api::Match& match, Seat seat) {
    check_seat(seat, match.rules().players(), "seat");
    const auto chooser = match.slam_chooser();
    if (!chooser || !has_seat(match.rules().core().pool_of(*chooser), seat)) return {};
    return {{"self", match.standing_after(Slam::self).totals},
            {"others", match.standing_after(Slam::others).totals}};
}

std::vector<ScoreRow> score_rows(const api::Match& match) {
    const std::vector<api::Standing>& standings = match.standings();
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

Value::List records(const api::Match& match, Seat seat, std::string_view level, int undos) {
    check_seat(seat, match.rules().players(), "seat");
    const Value side = api::Side{seat};
    Value::List names(match.rules().players(), "Bot");
    names[seat] = "You";
    Value::List all = match.to_records();
    for (Value& record : all) {
        Value meta = record["meta"];
        if (!meta.is_null() && meta.as<Value::Object>() == nullptr) {
            meta = Value::Object{{"notes", meta}};
        }
        const bool has_changed_seats = record.has("side") && record["side"] != side;
        if (!meta.has("names") || has_changed_seats) meta.set("names", names);
        meta.set("level", level);
        if (undos != 0) meta.set("undos", undos);
        record.set("side", side).set("meta", meta);
    }
    return all;
}

}  // namespace heartless::solo
