#include "calls/request.hpp"

#include <algorithm>
#include <charconv>
#include <random>

#include "calls/plain_cards.hpp"
#include "game/labels.hpp"
#include "game/record_parts.hpp"
#include "game/totals.hpp"
#include "heartless/analysis.hpp"
#include "heartless/claims.hpp"

namespace heartless::api::calls {

namespace {

constexpr std::size_t longest_side = 100;

}  // namespace

Rules Request::rules() const {
    return Rules::read(given.has("game") ? given["game"] : Value("hearts"),
                       strict_options(given["options"]));
}

State Request::deal() const {
    if (is_view(given["record"]))
        throw InvalidDeal("this call needs every hand, and the record is one seat's view");
    const State state = State::from_record(strict_record(given["record"]), claim);
    check_turn_label(given["record"], state);
    return state;
}

View Request::view() const {
    if (is_view(given["record"])) {
        if (!given.has("seat") && !given.has("totals") && !given.has("history"))
            return View::from_record(strict_record(given["record"]));
        throw InvalidQuestion(
            "a view has its own seat, totals and history: give them in its record");
    }
    const State state = deal();
    const int players = state.rules().players();
    std::optional<Seat> own;
    if (given.has("seat")) own = read_seat(given["seat"], players, "seat");
    return View(state, own, read_totals(given["totals"], players))
        .with_history(history(state.rules()));
}

MatchHistory Request::history(const Rules& rules) const {
    const Value& keys = given["history"];
    if (keys.is_null()) return {};
    if (keys.as<Value::Object>() == nullptr)
        throw InvalidDeal("history must be an object, not " + shown(keys));
    check_keys(keys, std::to_array<std::string_view>({"earlier", "deals_left"}), "history");
    return read_history(keys, rules.core());
}

std::optional<Seat> Request::seat(const Rules& rules) const {
    if (!given.has("seat")) return std::nullopt;
    return read_seat<InvalidQuestion>(given["seat"], rules.players(), "seat");
}

Value Request::seats(std::string_view key) const {
    if (given[key].as<std::int64_t>() != nullptr) return Value::List(1, given[key]);
    const auto* text = given[key].as<std::string>();
    if (text == nullptr || *text == "all" || text->size() > longest_side) return given[key];
    Value::List named;
    for (const std::string_view name : split(*text, " ,")) {
        const bool are_initials = plain(name).find_first_not_of("nesw") == std::string::npos;
        for (std::size_t at = 0, size = are_initials ? 1 : name.size(); at < name.size();
             at += size)
            named.emplace_back(name.substr(at, size));
    }
    return named;
}

bool Request::flag(std::string_view key, bool usual) const {
    return given.has(key) ? read_flag<BadParameter>(given[key], key) : usual;
}

int Request::samples(int usual) const {
    if (!given.has("samples")) return usual;
    return read_number<BadParameter>(given["samples"], "samples", least_review_samples,
                                     most_call_samples);
}

Level Request::level(Level usual) const {
    if (!given.has("level")) return usual;
    const auto* name = given["level"].as<std::string>();
    return level_named(name != nullptr ? *name : shown(given["level"]));
}

Seconds Request::time_limit(Seconds usual) const {
    const Value& limit = given["time_limit"];
    const auto* seconds = limit.as<double>();
    if (seconds != nullptr && *seconds >= 0 && *seconds <= most_call_seconds) return *seconds;
    const auto* whole = limit.as<std::int64_t>();
    if (whole != nullptr && *whole >= 0 && *whole <= most_call_seconds) return *whole;
    if (limit.is_null()) return usual;
    throw BadParameter(
        words("time_limit must be from 0 to ", most_call_seconds, " seconds, not ", shown(limit)));
}

std::optional<std::uint64_t> Request::seed() const {
    const Value& value = given["seed"];
    if (value.is_null()) return std::nullopt;
    const auto* text = value.as<std::string>();
    const std::string digits = text != nullptr ? *text : shown(value);
    const char* const last = digits.data() + digits.size();
    std::uint64_t seed = 0;
    const auto [end, fault] = std::from_chars(digits.data(), last, seed);
    if (fault == std::errc() && end == last) return seed;
    throw BadParameter("seed must be a whole number from 0 to 2**64 - 1, not " + shown(value));
}

std::uint64_t Request::seed_or_random() const {
    if (const auto chosen = seed()) return *chosen;
    std::random_device source;
    return std::uniform_int_distribution<std::uint64_t>()(source);
}

void check_not_stopped(const Limits& limits) {
    if (limits.interrupted && limits.interrupted()) throw Error("the call was stopped", "stopped");
}

void check_not_being_played(const Value& record, const State& state) {
    if (is_being_played(record, state)) throw Error("this deal of the match is still being played");
}

Texts names_in_order(const std::vector<Move>& moves) {
    Texts names(moves.size());
    std::ranges::transform(moves, names.begin(), [](Move move) { return name_of(move); });
    return names;
}

}  // namespace heartless::api::calls
