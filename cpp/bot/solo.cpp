#include "bot/solo.hpp"

#include <algorithm>
#include <array>

#include "game/api.hpp"
#include "game/fields.hpp"
#include "game/text.hpp"
#include "game/titles.hpp"
#include "heartless/claims.hpp"

namespace heartless::solo {
namespace {

constexpr std::array<std::string_view, max_players> names_of_bots{"Robin", "Wren", "Finch", "Lark",
                                                                  "Heron", "Jay",  "Swift"};
constexpr auto every_aid =
    std::to_array<std::string_view>({"hint", "undo", "tutor", "finish", "position"});

// A `meta` that is no object is a note.
Value as_object(const Value& meta) {
    return meta.is_null() || meta.as<Value::Object>() != nullptr ? meta
                                                                 : Value::Object{{"notes", meta}};
}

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

// An older match says only how many undos it had, so any of its deals may have had one.
Texts aids_in(const api::State& deal) {
    const auto* listed = deal.meta()["aids"].as<Value::List>();
    if (listed == nullptr) return notes_in(deal).undos > 0 ? Texts{"undo"} : Texts();
    Texts aids;
    for (const std::string_view aid : every_aid) {
        if (std::ranges::count(*listed, Value(aid)) != 0) aids.emplace_back(aid);
    }
    return aids;
}

bool is_given(const api::State& deal, std::size_t move) {
    const auto* given = deal.meta()["given_moves"].as<std::int64_t>();
    return given != nullptr && std::cmp_less(move, *given);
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

// The match's seed stands for the hidden cards, so the person's bot has another.
Move SoloMatch::finishing_move(const Limits& limits) const {
    return state().turn() == seat() ? api::Bot().choose(view(), limits) : bots_move(limits);
}

void SoloMatch::note_aid(std::string_view aid) {
    Texts aids = aids_in(state());
    if (std::ranges::count(aids, aid) != 0) return;
    aids.emplace_back(aid);
    note("aids", aids);
}

void SoloMatch::note_starting_position() {
    note_aid("position");
    // A pass that the person has yet to finish is all their own.
    if (std::ranges::count(state().waiting(), seat()) == 0)
        note("given_moves", static_cast<int>(state().core().moves().size()));
}

void SoloMatch::note(std::string_view key, const Value& value) {
    const Value meta = as_object(state().meta()).set(key, value);
    match_.state() = api::State::from_record(state().to_record().set("meta", meta));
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
    if (const int owed = moves_owed(); std::ssize(moves) != owed) {
        api::Cards example = view().legal_moves();
        example.resize(std::min<std::size_t>(example.size(), owed));
        throw IllegalMove(words("name ", counted(owed, "card"), ", as in ", api::names_of(example)),
                          "wrong-pass-size");
    }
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
        if (is_given(state(), before.moves().size())) break;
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
    note_aid("undo");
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

std::string SoloMatch::name_of(Seat seat) const {
    return word(seat == notes_.seat ? "You" : names_of_bots.at(seat));
}

std::string SoloMatch::called(Seat seat) const {
    if (seat == notes_.seat) return "you";
    return rules().players() == 4 ? seat_title(rules(), seat) : name_of(seat);
}

Value SoloMatch::with_names(const Value& shown) const {
    if (const auto* items = shown.as<Value::List>()) {
        Value::List named = *items;
        for (Value& item : named) item = with_names(item);
        return named;
    }
    if (const auto* members = shown.as<Value::Object>()) {
        Value::Object named = *members;
        for (Value::Member& member : named) member.value = with_names(member.value);
        return named;
    }
    if (shown.as<std::string>() == nullptr || rules().players() == 4) return shown;
    std::string text = *shown.as<std::string>();
    for (const Seat other : Each(all_seats(rules().players()) & ~seat_bit(seat()))) {
        const std::string title = seat_title(rules(), other);
        for (auto at = text.find(title); at != std::string::npos; at = text.find(title))
            text.replace(at, title.size(), called(other));
    }
    return text;
}

std::string SoloMatch::pass_in_words() const {
    Texts parts;
    for (const auto& [giver, receiver, cards, size] : passes_from(state(), seat())) {
        parts.push_back(words(counted(size, "card"), " to ", called(receiver)));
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
    Texts names(rules().players());
    for (Seat any = 0; any < rules().players(); ++any) names[any] = name_of(any);
    Value::List all = match_.to_records();
    for (std::size_t deal = 0; deal < all.size(); ++deal) {
        Value& record = all[deal];
        Value meta = as_object(record["meta"]);
        const bool has_changed_seats = record.has("side") && record["side"] != side;
        if (!meta.has("names") || has_changed_seats) meta.set("names", names);
        meta.set("level", api::name_of(notes_.level));
        if (notes_.undos != 0) {
            meta.set("undos", notes_.undos);
            meta.set("aids",
                     aids_in(deal < match_.deals().size() ? match_.deals()[deal] : state()));
        }
        record.set("side", side).set("meta", meta);
    }
    return all;
}

}  // namespace heartless::solo
